import { getIcon as getAddedIcon } from 'obsidian-test-mocks/obsidian';

const CIRCLE = 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0';
const PAGE = 'M6 3h8l5 5v13H6zM14 3v5h5';

/** Rough outlines on a 24-unit grid, matched against Lucide's names. The first match wins. */
const OUTLINES: [RegExp, string][] = [
  [/^x$/, 'M6 6l12 12M18 6L6 18'],
  [/^plus$/, 'M12 5v14M5 12h14'],
  [/^check$/, 'M4 12l5 5L20 6'],
  [/check/, `${CIRCLE}M8 12l3 3l5-6`],
  [/triangle/, 'M12 3l10 18H2zM12 10v4M12 17v.5'],
  [/alert/, `${CIRCLE}M12 7v6M12 16v.5`],
  [/info|help/, `${CIRCLE}M12 11v6M12 7.5v.5`],
  [/chevron-right/, 'M9 6l6 6l-6 6'],
  [/chevron-down/, 'M6 9l6 6l6-6'],
  [/trash/, 'M4 6h16M9 6V3h6v3M6 6l1 15h10l1-15'],
  [/mail|inbox/, 'M3 5h18v14H3zM3 7l9 6l9-6'],
  [/message|slack|hash/, 'M3 4h18v13H8l-5 4z'],
  [/feather/, 'M3 21L15 9M6 18v-7l6-6a5 5 0 0 1 7 7l-6 6zM10 14h7'],
  [/pen|signature|edit/, 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4'],
  [/refresh|rotate|undo/, 'M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6'],
  [/copy|clipboard/, 'M9 9h12v12H9zM5 15H3V3h12v2'],
  [/folder/, 'M3 5h6l2 3h10v12H3z'],
  [/file/, PAGE],
  [/terminal/, 'M4 6l6 6l-6 6M12 19h8'],
  [/settings/, 'M4 7h16M4 17h16M9 4v6M15 14v6'],
];

/** A name without an outline gets a circle, so a misspelt name goes unnoticed here. */
export function getIcon(name: string) {
  const bareName = name.replace(/^lucide-/, '');
  const added = getAddedIcon(name);
  const svg = added ?? createSvg('svg');
  svg.setAttrs({ class: `svg-icon lucide-${bareName}`, viewBox: added ? '0 0 100 100' : '0 0 24 24' });
  if (added) return svg;

  const outline = OUTLINES.find(([pattern]) => pattern.test(bareName))?.[1] ?? CIRCLE;
  svg.setAttrs({
    fill: 'none',
    stroke: 'currentColor',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  });
  svg.createSvg('path').setAttr('d', outline);
  return svg;
}

export function setIcon(parentEl: HTMLElement, name: string) {
  parentEl.replaceChildren(getIcon(name));
}

export function setTooltip(el: HTMLElement, tooltip: string) {
  el.setAttr('aria-label', tooltip);
}
