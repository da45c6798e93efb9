import type { CSSProperties, JSX } from "preact";

interface MarkedLineProps {
  /** The line in words. */
  readonly label: string;
  readonly values: readonly number[];
  /** They take in every value. */
  readonly ticks: readonly number[];
  readonly formatTick: (tick: number) => string;
  /** What stands on each point, given its place. */
  readonly mark: (index: number, style: CSSProperties) => JSX.Element;
}

/** A line through evenly spaced values. Its marks are HTML, so that they can be links, which those of a plot cannot. */
export function MarkedLine({ label, values, ticks, formatTick, mark }: MarkedLineProps): JSX.Element {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (index: number): number => (100 * (index + 0.5)) / values.length;
  const y = (value: number): number => (100 * (high - value)) / (high - low);
  return (
    <div class="marked-line" style={{ "--step": `${100 / values.length}%` }}>
      {ticks.map((tick) => (
        <small key={tick} class={tick === 0 ? "zero" : ""} style={{ top: `${y(tick)}%` }} aria-hidden="true">
          <span>{formatTick(tick)}</span>
        </small>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
      </svg>
      {values.map((value, index) => mark(index, { left: `${x(index)}%`, top: `${y(value)}%` }))}
    </div>
  );
}
