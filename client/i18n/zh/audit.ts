import { expectedCount, FEW_WALLS, oneIn } from "../../../shared/audit/sentences.ts";
import { HANDS_NEEDED, hasEnoughHands, touchesMost } from "../../../shared/review/luck-sentences.ts";
import type { audit as english } from "../en/audit.ts";
import { tellFinding } from "./findings.ts";

function rarity(probability: number): string {
  if (probability > 0.1) return `约为 ${Math.round(100 * probability)}%`;
  const odds = oneIn(probability);
  return odds ? `约为 1/${Math.round(odds)}` : "不到百万分之一";
}

export const audit: typeof english = {
  proof: {
    title: "是否按承诺发牌？",
    howItWorks: "牌墙如何得到证明",
    serverKey: "本服务器的密钥：",
    keyChanged: "本服务器的密钥变了。",
    keyChange: (was, now) =>
      `此浏览器记得的是 ${was}，现在看到的是 ${now}。重新安装会这样，冒充者也会这样。信任新密钥之前，请先询问运营者。`,
    logChanged: "本服务器的公开牌墙日志被改写了。",
    logChange: (was, now) =>
      `此浏览器见过其中的 ${was} 副牌墙，而后来的日志${now < was ? `只有 ${now} 副，` : ""}不再以它们开头。恢复旧备份会这样，删除牌墙也会这样。请询问运营者。要留下证据，请在接受之前从徽章或你的对局页面保存凭据。`,
    accept: "接受这一变化",
    replay: "回放",
    inHand: (hand) => `第 ${hand} 盘`,
    commitment: "服务器的承诺",
    seed: "种子",
    dice: "骰子",
    absent: "未参与",
    leftOut: "已承诺，但未被使用",
  },
  mixing: {
    title: "洗得均匀吗？",
    verdicts: { consistent: "未见异常", suspect: "洗牌可疑" },
    wall: ({ reason, agreeingPlaces, energyProbability, agreementProbability }) =>
      ({
        ordinary: `能量正常：公平牌墙偏离平均值达到这个程度的概率${rarity(energyProbability)}。`,
        clumped: `相近的牌挨在一起的情况异常多：公平牌墙出现这种情况的概率${rarity(energyProbability)}。`,
        "too-even": `相近的牌分散得异常均匀：公平牌墙出现这种情况的概率${rarity(energyProbability)}。`,
        agreement: `四摞牌在 ${agreeingPlaces.length} 个位置上完全相同：公平牌墙出现这种情况的概率${rarity(agreementProbability)}。`,
      })[reason],
    series: ({ walls, failed, suspectWalls }) =>
      failed.length === 0
        ? `各项检验在这 ${walls} 副牌墙中都没有发现超出偶然的问题。${suspectWalls > 0 ? `其中 ${suspectWalls} 副单独来看可疑，公平牌墙约每一千副也会有一副如此。` : ""}${walls < FEW_WALLS ? "牌墙这么少，能说明的问题很有限。" : ""}`
        : `这 ${walls} 副牌墙不像是公平洗出的。`,
    suspects: ({ suspectWalls, walls, expectedSuspectWalls }) =>
      `${walls} 副牌墙中有 ${suspectWalls} 副可疑，纯属偶然时预计为 ${expectedCount(expectedSuspectWalls)} 副。`,
    rarity,
    tests: {
      energy: "能量分布",
      positions: "牌与位置",
      walls: "单副牌墙",
      repeats: "重复牌墙",
      distances: "牌与牌的间距",
      copies: "相同的牌",
      memory: "上一盘的痕迹",
      classes: "各类牌的分布",
      dice: "骰子",
      flowers: "花牌",
    },
    passes: "通过",
    fails: "未通过",
    finding: tellFinding,
    here: (seen) => `实际：${seen}`,
    usual: (low, high) => `偶然范围：${low === high ? low : `${low} 至 ${high}`}`,
    scale: "相邻的牌有多相似（平均每摞能量）",
    fairMean: (mean) => `公平均值：${mean}`,
    sorted: (energy) => `未洗：${energy}`,
    reach: {
      shown: "如果存在，十次有九次能发现",
      missed: "即使存在，也可能发现不了",
      needs: (walls) => `（约需 ${walls} 副）`,
      never: "再多的牌墙，也排除不了更轻微的偏差，或没有任何检验去查的偏差。",
      untested: "没有可检验的内容",
    },
    biases: {
      "hand-cut": "从排好序的牌开始，每次切 11 张",
      riffled: "把上一副牌墙交错洗两次再切一下",
      "lazy-wash": "把上一盘的牌随手搓几下",
      distance: "两副牌墙中挑连续摸牌更顺的一副",
      copies: "每副牌墙有两张牌被挪到相同的牌附近",
      layer: "3 至 7 偏向上层",
      dice: "十颗骰子中有一颗被翻成六点",
      flowers: "花牌偏向牌墙前部",
      "naive-swaps": "程序把每张牌与任意一张交换",
      "rare-distance": "五盘中只有一盘从两副牌墙里挑",
    },
    chosen: "这个房间自己选择了手洗，它本来就可能洗不匀，这不是作弊。",
    statistics: "统计与证明",
    testResults: "各项检验，以及可能漏掉什么",
    meanEnergy: "每摞平均能量",
    versusFair: (mean, fair) => `${mean}（公平：${fair}）`,
    energyTail: "公平牌墙偏离至此的概率",
    agreeing: "四摞相同的位置",
    none: "无",
    bonds: "两张牌之间的色条是它们的键：越相近就越高、越红。蓝色的牌在四摞中都相同。右侧是每摞的能量。",
  },
  luck: {
    title: "谁的手气好？",
    explanation:
      "把起手牌和摸牌与纯属偶然的情况相比，与怎么打无关。向听数越低，起手越好；能降低向听数的摸牌是有效进张。括号内是偶然情况下的平均值。",
    verdicts: { consistent: "属于偶然", suspect: "超出偶然" },
    sentence(luck) {
      const these = `这 ${luck.hands} 盘中`;
      if (luck.verdict === "suspect")
        return `${these}，有人的手气超出了偶然的范围。${touchesMost(luck) ? "多数人都是如此，问题多半在洗牌，而不在某个人。" : ""}`;
      const reach = hasEnoughHands(luck) ? "这么多盘十次有九次能发现" : `约需 ${HANDS_NEEDED} 盘才能发现`;
      return `${these}，没有人的手气超出偶然的范围。若有人总能从两手起手牌或两张摸牌中挑好的，${reach}。`;
    },
    finding(name, kind, { luckierThan, probability }) {
      const [more, fewer] = {
        deals: ["起手牌过好", "起手牌过差"],
        draws: ["有效进张过多", "有效进张过少"],
        flowers: ["花牌过多", "花牌过少"],
      }[kind];
      return `${name}的${luckierThan > 0.5 ? more : fewer}，无法用偶然解释：公平牌墙出现这种情况的概率${rarity(probability)}。`;
    },
    kinds: { deals: "起手向听数", draws: "有效进张", flowers: "花牌" },
    luckierThan: (share) => `手气好过约 ${share}% 的人`,
    seat: (wind) => `${wind}家座位`,
    firstPlayers: (shown, players) => `共 ${players} 人，列出其中 ${shown} 人。`,
  },
  game: {
    title: "计分表",
    wallLog: "牌墙记录",
    course: "逐盘得分",
    selfDrawn: "自摸",
    dealtInBy: (name) => `${name} 点炮`,
    statuses: { playing: "进行中", finished: "已结束", "time-up": "到时结束", abandoned: "未打完" },
    progress: (played, hands) => `已打 ${played} 盘，共 ${hands} 盘`,
    noHands: "还没有结束的一盘。牌墙在该盘结束前保密。",
    explanation: (mean, low, high) =>
      `一副牌墙分为四摞，每摞 34 张。能量衡量相邻的牌有多相近：排好序的一摞为 240，公平洗牌平均为 ${mean}。98% 的公平牌墙，四摞的平均值在 ${low} 到 ${high} 之间。`,
    chart: "各盘能量（横线：四摞平均；圆点：各摞）",
    fairBand: "公平范围",
    energy: "每摞能量",
    hand: "盘",
    piles: "各摞能量",
    versusFair: "与公平之差",
    verdict: "洗牌判定",
    alone: "单看这一副",
    outcome: "结果",
    outcomeOf: (name, points) => `${name}，${points} 番`,
    download: "下载牌谱（JSON）",
    downloadCsv: "下载牌墙（CSV）",
  },
  games: {
    title: "对局记录",
    whose: "显示",
    any: "不限",
    from: "起始日期",
    to: "截止日期",
    filters: "筛选条件",
    filter: "筛选",
    none: "没有符合条件的对局。",
    withShuffle: (shuffle) =>
      `使用这种洗牌的对局：${shuffle}。私人对局计入本服务器的统计，但只对参与者列出。`,
    allShuffles: "不限洗牌方式",
    older: "更早的对局",
    newest: "最新的对局",
    csv: "本页 CSV",
    json: "本页 JSON",
  },
  shuffles: {
    title: "本服务器的洗牌统计",
    explanation:
      "按洗牌方式汇总公开和私人对局中所有已结束的牌墙。判定只依据牌、骰子和行牌，与洗牌方式的名称无关。",
    none: "本服务器还没有打完的牌。",
    catchingUp: "服务器还在检验已保存的牌墙，升级之后会这样。以下数字只包括已检验的部分。",
    walls: "牌墙数",
    suspect: "可疑",
    byChance: "偶然预计",
    sideBySide: "并排比较",
    more: "更多设置",
  },
  lab: {
    title: "洗牌实验室",
    intro:
      "Y. Ueoka 在 2022 年的论文《麻将的洗牌问题》中测量了牌洗得有多匀。你在这里运行的实验都在你的浏览器中计算，相同的种子得到相同的结果。",
    seed: "种子",
    fromSeed: (seed) => `这些结果来自种子“${seed}”。`,
    otherSeed: "要使用新的种子，请重新运行。",
    run: "运行",
    cancel: "取消",
    progress: "进度",
    saveSvg: "保存 SVG",
    saveCsv: "保存牌墙与能量（CSV）",
    csvLimit: (rows) => `CSV 最多 ${rows} 行（次数 × 遍数）。更多请使用 xipai simulate --csv。`,
    paper: "论文中的实验",
    paperHint: "3000 副均匀随机的牌墙；三种切牌张数各试验 100 次，每次 3000 遍。",
    quantity: "指标",
    inPaper: "论文",
    here: "本次",
    uniformMean: "均匀随机：每摞平均能量",
    ordered: "均匀随机：四摞从低到高",
    orderedDeviation: "各自的标准差",
    overallDeviation: "总体标准差",
    about: (value) => `约 ${value}`,
    notReproduced: (pile, mean) => `未能重现：单摞为 ${pile}，四摞平均为 ${mean}`,
    settles: (cut) => `切 ${cut} 张的稳定值`,
    distributions: "排序后的各摞及其平均",
    orders: ["最低", "次低", "次高", "最高"],
    meanOfFour: "四摞平均",
    share: "牌墙占比",
    byPass: "能量随遍数的变化",
    fair: "公平",
    cut: (cut) => `切 ${cut} 张`,
    own: "自己做实验",
    trials: "试验次数",
    sweep: "稳定能量与切牌张数",
    sweepHint:
      "圆点：每种张数试验 200 次，每次 200 遍。曲线：解析解。切 1、4、12 张会产生共振，各段之间永不混合；切 2 张需要更多遍数。",
    closedForm: "解析解",
    onePass: "一遍切牌的分解动作",
    onePassHint: "黄色的牌即将被取出混在一起。蓝色的牌永远不动。",
    steps: ["取出并洗乱", "合拢空位", "放回最前面"],
    passesDone: (passes, energies) => `${passes} 遍之后：各摞能量 ${energies}`,
    reset: "重新开始",
    files: "检验你自己的牌墙",
    formats:
      "本站、雀渣、Botzone、天凤或雀魂的牌谱，或每行一副 136 或 144 张的牌墙（也可以是 CSV）：mpsz 记法（1m2m3m 或 123m）、Botzone 代码、Unicode 麻将字符、中文牌名或 0-135 编号。",
    firstWalls: (shown, walls) => `${walls} 副牌墙中的前 ${shown} 副`,
    listed: (shown, walls) => `${walls} 副牌墙中的 ${shown} 副，可疑和重复的排在前面`,
    repeatedBadge: "重复",
    repeated: "它与前面的一副牌墙相同。",
    omission: (why, count) =>
      ({
        skipped: `跳过了 ${count} 行，其中没有牌墙`,
        "sorted-deal": `有 ${count} 副牌墙的前 53 张像是排过序的手牌，不作判定`,
        "drawn-out": `有 ${count} 副牌墙只因摸完了才完整，不是公平的样本，不计入整体判定`,
        dice: `有 ${count} 副牌墙的骰子不是四个 1 至 6 的点数，不检验骰子`,
        partial: `有 ${count} 盘的牌墙不完整，只检验手气`,
        "other-rules": `有 ${count} 盘靠天和之类的番种和牌，Xipai 无法回放，不检验手气`,
        "given-twice": `有 ${count} 盘重复提供，只计一次`,
        unplayable: `有 ${count} 盘的行牌不符合规则，不检验手气`,
      })[why],
  },
  effort: {
    title: "洗多久才够？",
    answer: (strokes, walls) =>
      `给俱乐部的建议：至少搓 ${strokes} 下。达到这个次数后，即使同一桌连打 ${walls} 盘，检验也不能稳定地把它与真随机区分开；“仔细搓牌”则留有余地。切牌只要有不动的牌，洗多少遍都不够。`,
    method: (caught, runs, walls) =>
      `电脑连续对局，检验逐副读取牌墙，直到 ${runs} 组中有 ${caught} 组被判为可疑。空心圆点表示到 ${walls} 副时仍不足这么多组。搓牌是一个模型，没有用真人的数据拟合。重现方法：`,
    show: "改变",
    efforts: { strokes: "搓牌次数", cut: "每次切牌张数", passes: "切牌遍数" },
    energy: "能量随洗牌程度的变化",
    walls: "检验需要多少副牌墙才能发现",
    fromLastHand: "接上一盘",
    fromSorted: "从排好序的牌起",
    passesName: (passes) => `${passes} 遍`,
  },
};
