import { NoteIndex } from '../../src/core/related/note-index.js';
import { applyExpansion, proposeExpansion } from '../../src/workflows/notes/expand.js';
import { stubScanners } from '../../src/workflows/notes/stub-scans.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { MemoryVault } from './memory-vault.js';

export const FRESNEL = '+ Atlas/Fresnel lens.md';
export const LIGHTHOUSE_NOTES = {
  [FRESNEL]:
    '---\ntags: [optics, stub]\n---\nRings of glass prisms that bend lamplight into a beam, as at [[Skarv Point]].\n',
  '+ Atlas/Skarv Point.md': 'Skarv Point is the oldest lighthouse on the north coast, first lit in 1868.\n',
  '+ Atlas/Exhibition.md':
    '# Exhibition\n\n## Main hall\n\nThe [[Fresnel lens]] is the centrepiece, and it weighs almost two tonnes. #logistics\n\nSee also [[Fresnel lens]].\n',
  'Daily/2026-03-02.md':
    '- [ ] Ask Tomas who may clean the [[Fresnel lens|lens]]\n  - No solvents, he thinks\n- Buy oat milk\n',
  '+ Atlas/Café.md': 'The café opens at ten and sells cardamom buns.\n',
  '+ Atlas/Tide tables.md': '# Tide tables\n\n## Sources\n<!-- where from -->\n-\n',
  'Templates/Object.md': 'Every object note should be compared with the [[Fresnel lens]] entry.\n',
};

export const DIARY =
  '---\nprivate: true\n---\nMy therapist says the [[Fresnel lens]] is the cause of my panic attacks this winter.\n';

/** The expansion workflow over notes in memory, with a real index. */
export function stubVault(notes, settings = {}) {
  const files = new MemoryVault({ ...notes });
  const whole = () => ({
    files,
    settings: parseSettings(settings),
    paths: Object.keys(files.files),
    readNote: (path) => files.read(path),
    scanners: stubScanners(),
  });
  const search = {
    async related(query, options) {
      const index = new NoteIndex();
      for (const [path, text] of Object.entries(files.files)) if (path.endsWith('.md')) index.set(path, text);
      return index.related(query, options);
    },
  };
  const propose = (path) => proposeExpansion(path, whole(), search);
  /** Applies the suggested passages, and gives the note. */
  const expand = async (path, removesTag = false) => {
    const proposal = await propose(path);
    await applyExpansion(files, proposal, {
      passages: proposal.passages.filter((each) => each.isSuggested),
      removesTag,
    });
    return files.files[path];
  };
  return { files, whole, propose, expand };
}
