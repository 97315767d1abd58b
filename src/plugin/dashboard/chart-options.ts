import type UPlot from 'uplot';
import type { Range } from '../../core/coach/profile.js';

/** Colours are names of the theme's CSS variables. */
export interface ChartSpec {
  kind: 'line' | 'bars';
  title: string;
  caption: string;
  /** Shown in place of a chart without values. */
  whenEmpty: string;
  /** One for each value, along the axis. */
  labels: string[];
  values: number[];
  /** The lines of each value's tooltip. */
  tooltips: string[][];
  /** One for a line, or one for each bar. */
  colours: string[];
  axisName: string;
  isPercent?: boolean;
  /** One for each value. */
  target?: (Range | undefined)[];
}

const MOST_POINTS_MARKED = 40;
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

type Theme = (variable: string) => string;

function valueRange({ kind, values, target = [], isPercent }: ChartSpec): [number, number] {
  if (isPercent) return [0, 100];
  const all = [...values, ...target.flatMap((range) => range ?? [])];
  if (kind === 'bars') return [0, Math.max(1, ...all) * 1.05];
  return [Math.max(0, Math.floor(Math.min(...all)) - 1), Math.ceil(Math.max(...all)) + 1];
}

function axes({ kind, labels, axisName, isPercent }: ChartSpec, theme: Theme, font: string): UPlot.Axis[] {
  const isBars = kind === 'bars';
  const shared = { stroke: () => theme('--text-muted'), font, ticks: { show: false }, incrs: WHOLE_STEPS };
  return [
    {
      ...shared,
      ...(isBars ? { side: 3, size: 90, space: 1 } : { size: 30, space: 70 }),
      grid: { show: false },
      values: (_, splits) => splits.map((index) => labels[index] ?? ''),
    },
    {
      ...shared,
      ...(isBars ? { side: 2, size: 24, space: 60 } : { size: 44, space: 28 }),
      label: axisName,
      labelFont: font,
      labelSize: 18,
      grid: { stroke: () => theme('--background-modifier-border'), width: 1 },
      values: (_, splits) => splits.map((value) => value.toLocaleString('en-US') + (isPercent ? '%' : '')),
    },
  ];
}

/** Each value has its own target, since the target follows the kind of writing. */
function drawTarget(plot: UPlot, { target = [] }: ChartSpec, colour: string): void {
  const { ctx } = plot;
  const scale = ctx.canvas.width / plot.width;
  ctx.save();
  ctx.strokeStyle = colour;
  ctx.lineWidth = 1.5 * scale;
  ctx.setLineDash([6 * scale, 4 * scale]);
  for (const bound of [0, 1] as const) {
    ctx.beginPath();
    for (const [index, range] of target.entries()) {
      if (range === undefined) continue;
      for (const edge of [index - 0.5, index + 0.5])
        ctx.lineTo(plot.valToPos(edge, 'x', true), plot.valToPos(range[bound], 'y', true));
    }
    ctx.stroke();
  }
  ctx.restore();
}

function series(library: typeof UPlot, { kind, values, colours }: ChartSpec, theme: Theme): UPlot.Series {
  const colour = (): string => theme(colours[0] ?? '');
  if (kind === 'line') {
    const points = { show: values.length <= MOST_POINTS_MARKED, size: 6, fill: colour };
    return { stroke: colour, width: 2, points };
  }
  const disp = { fill: { unit: 3, values: () => colours.map(theme) } };
  return {
    fill: colour,
    width: 0,
    points: { show: false },
    paths: library.paths.bars?.({ size: [0.6, 28], disp }),
  };
}

/** A canvas cannot use CSS variables, so each drawing takes the colours that `element` has then. */
export function chartOptions(
  library: typeof UPlot,
  spec: ChartSpec,
  element: HTMLElement,
): Omit<UPlot.Options, 'width' | 'height'> {
  const style = element.win.getComputedStyle(element);
  const theme: Theme = (variable) => style.getPropertyValue(variable).trim();
  const isBars = spec.kind === 'bars';
  return {
    padding: [12, 20, 0, 0],
    legend: { show: false },
    cursor: {
      x: !isBars,
      y: false,
      drag: { x: false, y: false },
      ...(isBars && { points: { show: false } }),
    },
    scales: {
      x: { time: false, range: () => [-0.5, spec.values.length - 0.5], ...(isBars && { ori: 1, dir: -1 }) },
      y: { range: () => valueRange(spec), ...(isBars && { ori: 0 }) },
    },
    axes: axes(spec, theme, `12px ${style.fontFamily}`),
    series: [{}, series(library, spec, theme)],
    hooks: { drawAxes: [(plot) => drawTarget(plot, spec, theme('--color-green'))] },
  };
}
