// Some servers leave a model's reasoning in its reply, between tags that differ from model to model.
const NAMES = 'think|thinking|thought|reasoning';
const OPENING = new RegExp(String.raw`<(?:${NAMES})>|<\|channel\|?>(?:thought|analysis)|\[THINK\]`, 'i');
/** A chat template may have written the opening tag, so all before a closing one is reasoning. */
const UP_TO_CLOSING = new RegExp(
  String.raw`^[^]*(?:</(?:${NAMES})>|<channel\|>|<\|channel\|>final<\|message\|>|\[/THINK\])`,
  'i',
);

export const withoutReasoning = (reply: string): string => reply.replace(UP_TO_CLOSING, '');

export const endsInReasoning = (reply: string): boolean => OPENING.test(withoutReasoning(reply));
