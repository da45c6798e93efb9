import { type Holder, numberRuns } from "../../../shared/checker/sentences.ts";
import type { proof as english } from "../en/proof.ts";

const OWN_VALUE: Record<Holder, string> = { you: "此浏览器提供的随机值", receipt: "凭据中的随机值" };
const hands = (numbers: readonly number[]): string => `第 ${numberRuns(numbers, "、")} 盘`;

export const proof: typeof english = {
  checking: "正在验证牌墙…",
  hands,
  grades: {
    unsigned: () => "这份牌谱没有签名。它前后一致，但无从证明这就是实际打的那一局。",
    "promise-unsigned": () =>
      "牌谱有签名，但发牌时的承诺没有这个密钥的签名。它前后一致，但没有当时的证据能证明这就是实际打的那一局。",
    "server-alone": () => "牌墙里没有任何玩家承诺过的随机值。它确实由种子生成，但服务器可以独自挑选它。",
    "left-out": () => "有随机值已经承诺，却没有被使用。掉线会这样，想挑选牌墙的服务器也会这样。",
    "others-values": (holder) =>
      `牌墙符合已签名的承诺，每一步和计分都合乎规则。${holder ? `其中没有${OWN_VALUE[holder]}，所以` : ""}只有提供随机值的玩家才能用凭据证明，那些值不是服务器编造的。`,
    proved: (holder) =>
      holder === "receipt"
        ? "对凭据持有人而言已证明：牌墙符合已签名的承诺，并含有持有人的随机值，没有其配合谁也无法挑选它。每一步和计分都合乎规则。"
        : "已证明：牌墙符合已签名的承诺，并含有你自己的随机值，因此谁也无法挑选它。每一步和计分都合乎规则。",
  },
  leftOutRate: ({ used, leftOut }) =>
    `按服务器自己签名的统计，已承诺的 ${used + leftOut} 个随机值中有 ${leftOut} 个未被使用。`,
  badges: {
    failed: "验证失败",
    unsigned: "没有签名",
    "promise-unsigned": "前后一致",
    "server-alone": "无玩家随机值",
    "left-out": "随机值未使用",
    "others-values": "已签名",
    proved: "已证明",
    someProved: (proved, all) => `已证明 ${proved}/${all} 盘`,
    provedSoFar: (walls) => `已证明 ${walls} 盘`,
    promised: "牌墙已承诺",
    overdue: "尚未验证",
    late: "未入日志",
    otherKey: "陌生密钥",
    keyChanged: "密钥已变",
    logChanged: "日志被改",
  },
  checks: {
    signature: "内容与签名时不同",
    key: "密钥不一致",
    rules: "牌谱里的规则版本前后不一",
    sequence: "有一盘缺失或顺序不对",
    origin: "牌墙不是按本局规定的方式生成的，服务器可能挑选过它",
    start: "洗牌不是从应有的那些牌开始的",
    commitment: "种子与服务器的承诺不符",
    contribution: "玩家的随机值与其承诺不符",
    "left-out": "未被使用",
    wall: "牌墙不是由该种子生成的",
    dice: "骰子点数不是由该种子生成的",
    energies: "记录的能量有误",
    actions: "行牌不符合规则",
    score: "计分有误",
    promise: "服务器没有遵守承诺",
    receipt: "玩家保存的签名无效",
    account: "服务器改动了这一局的记录",
    "went-back": "牌桌退回到了先前的时刻",
    list: "玩家的承诺在出示之后被改动了",
    "own-contribution": "玩家加入的随机值被替换了",
    "own-tiles": "玩家拿到的牌不属于这副牌墙",
    discards: "牌谱里打出的牌与牌桌上显示的不同",
    overdue: "尚未验证",
    log: "公开日志里没有这副牌墙",
    "log-late": "这副牌墙仍未进入公开日志",
  },

  signedHere: (fingerprint) => `由本服务器的密钥签名，指纹为 ${fingerprint}。`,
  signedElsewhere: (fingerprint) =>
    `签名密钥的指纹为 ${fingerprint}，不是本服务器的。谁都能生成密钥，所以只有当这正是对局所在服务器的指纹时，以上结论才成立。`,
  logged: (walls) => `${walls === 1 ? "这副牌墙" : `全部 ${walls} 副牌墙都`}已在服务器的公开日志里。`,
  notLoggedYet: (numbers) => `${hands(numbers)}：正在等待公开日志，它可能稍有延迟。`,
  saveReceipt: "保存凭据",
  receiptHint: "这个文件记下此浏览器得到的承诺和看到的牌，可以交给裁判。别人不能用它占你的座位。",

  steps: {
    committed: "服务器出示了对秘密种子的承诺。",
    signed: "服务器对秘密种子作出了承诺，并签了名。",
    signedFirst: "服务器对它的秘密种子作出了承诺，并在任何玩家公开随机值之前签了名。",
    giving: "你的浏览器会加入一个自己的随机值。",
    gave: "你的浏览器发出了自己的随机值，服务器作承诺时不可能知道它。",
    unused: "你的浏览器提供了自己的随机值，但这副牌墙没有用到它。",
    noValue: "此浏览器没有为这副牌墙加入随机值。",
    rebuilds: "这一盘结束后种子会公开，你的浏览器随即重建牌墙并复核每一步。",
    rebuildsSealed: "所有牌桌都打完这副牌后种子会公开，你的浏览器随即重建牌墙并复核每一步。",
    rebuilt: "你的浏览器已用公开的种子重建牌墙，并复核了每一步和计分。",
    failed: "这一盘没有通过验证，原因见上。",
    looksInLog: "最后，它会在服务器的公开日志里查找这副牌墙。",
    logged: "这副牌墙已在服务器的公开日志里，任何人都可以检验。",
  },

  files: {
    hint: "要用玩家的凭据核对牌谱，请把两个文件都放进来。",
    dropReceipt: "用凭据核对：把文件拖到这里，或点击选择",
    nowTheRecord: "这是一份凭据。请再放入要核对的牌谱。",
    withReceipt: (count) => `附有一份含 ${count} 盘的凭据。`,
    useServers: "使用本服务器的牌谱",
    putAway: "收起凭据",
    awaited: (numbers) => `凭据中的${hands(numbers)}不在这份牌谱里：下载它时对局还在进行。`,
    holder: (names) => `这份凭据对应的座位属于：${names.join("、")}。`,
    weights: {
      "changed-file": "经手过这个文件的人都可能改动它，所以它不能作为指控服务器或玩家的证据。",
      "bad-receipt": "凭据没有通过验证，所以它不能说明这份牌谱有问题。",
      "other-keys": "牌谱和凭据不是出自同一个密钥。",
      "holders-word":
        "服务器签过名的内容它无法抵赖；凭据里的其余内容，包括随机值是否出自本人，只是持有人的一面之词。",
    },
  },

  page: {
    lead: "你打的每一盘，浏览器都会自动验证。这里说明它做了什么，又有什么做不到。",
    everyHand: "每一盘都这样做",
    steps: [
      ["服务器作出承诺", "它选定一个秘密种子，并出示承诺：一个不泄露种子、换了种子就对不上的哈希值。"],
      [
        "你也参与生成牌墙",
        "每位玩家的浏览器先对一个随机值作出承诺。服务器对所有承诺签名之后，各家才公开随机值。牌墙由种子和这些随机值共同决定，只要用了你的，就没有人能挑选它。",
      ],
      [
        "你的浏览器来验证",
        "一盘结束后，服务器在签了名的牌谱里公开种子。你的浏览器重建牌墙，复核每一步和计分，再与承诺以及你看到的手牌和弃牌对照。",
      ],
      [
        "牌墙进入公开日志",
        "日志里没有姓名，而且只能追加。你的浏览器会确认你的牌墙在其中，并且上次查看以来没有内容被删改。任何人都能检验其中的牌墙是否洗得均匀。",
      ],
    ],
    thisServer: "本服务器",
    fingerprint: "密钥指纹",
    keyHint: "所有人看到的都应相同。此浏览器会记住它，一旦变化就会告诉你。",
    logSize: (walls) => `公开日志里有 ${walls} 副牌墙。`,
    catchingUp: "还有一些正在加入。",
    unproven: "证明不了的事",
    limits: [
      "行牌期间服务器知道牌墙，无法证明它没有告诉别人。",
      "它可以声称没收到某个随机值，或中止对局。你会得到提示，但掉线看起来也是一样。",
      "如果房间选了模拟手洗，按承诺发出的牌墙也可能洗得不匀。",
      "这个页面也来自服务器。若不信任运营者，请用你自己的 Xipai 来验证。",
    ],
    dispute: "有争议时",
    showAReferee:
      "从牌桌上的徽章或对局页面保存凭据。裁判可以用它重做你的浏览器所做的验证，并看到服务器签过什么。",
    openFiles: "核对牌谱和凭据",
    byCommand: "也可以用你自己的 Xipai：",
  },
};
