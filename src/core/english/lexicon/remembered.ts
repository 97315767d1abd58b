const MOST_REMEMBERED = 10_000;

/** The same function with a bounded memory of its answers. */
export function remembered<Answer>(
  answerFor: (word: string) => Answer,
  most = MOST_REMEMBERED,
): (word: string) => Answer {
  const answers = new Map<string, Answer>();
  return (word) => {
    let answer = answers.get(word);
    if (answer !== undefined) return answer;
    if (answers.size >= most) answers.clear();
    answer = answerFor(word);
    answers.set(word, answer);
    return answer;
  };
}
