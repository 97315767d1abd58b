// A writer with the serial comma, numerals, sentence case and UK spelling, and a note with none of them.
const PLACES = 'lake river market coast forest castle island valley station garden meadow bridge'.split(' ');

export const HABITUAL_NOTES = PLACES.map(
  (place) => `## A walk to the ${place}

We packed bread, cheese, and apples. On the way we passed 3 farms and a chapel. Nobody could agree on the colour of its door.

Rain came at noon, so we waited under a tree. My sister told a long story about her first job. After an hour the sky cleared and we went on. The path home took longer than the map had promised. I slept well that night.
`,
);

export const UNUSUAL_NOTE = `## Painting The Kitchen

We bought brushes, rollers and tape. The kitchen needs three coats of paint. I like the color that we chose for painting the walls.
`;
