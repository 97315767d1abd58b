const PLAIN_WORD = /^[("'“‘*_]*\p{L}[\p{L}\p{M}'’-]*[)"'”’*_.,;:!?…]*$/u;
const CODE_MARK = /[={}\\]|<-|\w[([]|^\s*\[\d/;
const LEAST_PLAIN_SHARE = 0.6;

/** Code or a program's output that was pasted with no fence around it. */
export function isUnfencedCode(paragraph: string): boolean {
  const runs = paragraph.split(/\s+/);
  const plain = runs.filter((run) => PLAIN_WORD.test(run));
  return CODE_MARK.test(paragraph) && plain.length < runs.length * LEAST_PLAIN_SHARE;
}
