/** Botzone's verdicts. */
const FOULS = new Map(
  Object.entries({
    WA: "非法操作",
    WH: "错和",
    TLE: "超时",
    MLE: "内存超限",
    OLE: "输出超限",
    RE: "程序崩溃",
    NJ: "输出格式有误",
  }),
);

export const foulName = (code: string): string => FOULS.get(code) ?? `“${code}”`;
