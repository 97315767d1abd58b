import { Setting } from 'obsidian';
import {
  contextName,
  CONTEXTS,
  PASSIVE_LEVELS,
  REGISTERS,
  STYLE_GUIDES,
  VOCABULARY_LEVELS,
} from '../../core/coach/profile.js';
import { capitalized } from '../../core/text/letter-case.js';
import { linesOf } from '../../core/text/line-endings.js';
import {
  ownRuleLines,
  ownRulesFrom,
  ruleProblems,
  rulesOffFrom,
  type StoredProfile,
} from '../../workflows/stored/coach-note.js';
import { addCheckbox } from '../ui/fields.js';

/** Draws one control, and gives the function that reads it back. That function throws if the input is unusable. */
export type Field = (parent: HTMLElement, profile: StoredProfile) => () => Partial<StoredProfile>;

const NAMES: Record<string, string> = {
  ap: 'AP',
  apa: 'APA',
  custom: 'Only the rules I set',
  any: 'No rule',
  ...Object.fromEntries(CONTEXTS.map((context) => [context, contextName(context)])),
};

/** With `unset`, there is a first option of that name, which gives undefined. */
function choice<Value extends string>(
  parent: HTMLElement,
  name: string,
  options: readonly Value[],
  value: Value | undefined,
  unset?: string,
): () => Value | undefined {
  let chosen = value;
  new Setting(parent).setName(name).addDropdown((dropdown) => {
    dropdown.selectEl.setAttr('aria-label', name);
    if (unset) dropdown.addOption('', unset);
    for (const option of options)
      dropdown.addOption(option, NAMES[option] ?? capitalized(option.replace('-', ' ')));
    dropdown
      .setValue(value ?? '')
      .onChange((picked) => (chosen = options.find((option) => option === picked)));
  });
  return () => chosen;
}

function amount(
  parent: HTMLElement,
  name: string,
  description: string,
  value?: number,
): () => number | undefined {
  let typed = value?.toString() ?? '';
  new Setting(parent)
    .setName(name)
    .setDesc(description)
    .addText((text) => {
      text.inputEl.setAttrs({ type: 'number', 'aria-label': name });
      text.setValue(typed).onChange((input) => (typed = input));
    });
  return () => (typed.trim() ? Number(typed) : undefined);
}

function lines(parent: HTMLElement, name: string, description: string, values: string[]): () => string[] {
  let typed = values.join('\n');
  new Setting(parent)
    .setName(name)
    .setDesc(description)
    .addTextArea((area) => {
      area.inputEl.setAttrs({ rows: 3, 'aria-label': name });
      area.setValue(typed).onChange((input) => (typed = input));
    });
  return () =>
    linesOf(typed)
      .map((line) => line.trim())
      .filter(Boolean);
}

function choiceField<Key extends 'styleGuide' | 'context' | 'tone' | 'vocabulary' | 'passive'>(
  key: Key,
  options: readonly NonNullable<StoredProfile[Key]>[],
  unset?: string,
): (name: string) => Field {
  return (name) => (parent, profile) => {
    const read = choice(parent, name, options, profile[key], unset);
    return () => ({ [key]: read() });
  };
}

export const styleGuideField = choiceField('styleGuide', STYLE_GUIDES, 'My own habits');
export const contextField = choiceField('context', CONTEXTS);
export const toneField = choiceField('tone', REGISTERS, 'As I usually write');
export const vocabularyField = choiceField('vocabulary', VOCABULARY_LEVELS)('Vocabulary');
export const passiveField = choiceField('passive', PASSIVE_LEVELS)('Passive voice');

export const readabilityField: Field = (parent, profile) => {
  const grade = amount(
    parent,
    'Grade level',
    'From 1 to 20. Leave it empty to follow your habit, or the kind of writing if that is not a note.',
    profile.gradeLevel,
  );
  const length = amount(
    parent,
    'Sentence length',
    'The average to aim for, from 10 to 30 words. Leave it empty to follow your habit.',
    profile.sentenceLength,
  );
  return () => ({ gradeLevel: grade(), sentenceLength: length() });
};

/** A value that cannot be used stays in the note until another is chosen, or its box is ticked. */
export const unusableField: Field = (parent, { unusable = {} }) => {
  const rows = Object.entries(unusable).map(([key, problem]) => {
    const remark = parent.createDiv('idiolect-remark');
    remark.createDiv({ text: problem });
    return { key, problem, box: addCheckbox(remark, false, `Reset ${key} when I save`).box };
  });
  return () => ({
    unusable: Object.fromEntries(
      rows.filter(({ box }) => !box.checked).map(({ key, problem }) => [key, problem]),
    ),
  });
};

export const fragmentsField: Field = (parent, profile) => {
  let { flagFragments } = profile;
  new Setting(parent).setName('Flag sentence fragments').addToggle((toggle) => {
    toggle.setValue(flagFragments).onChange((on) => (flagFragments = on));
    toggle.toggleEl.setAttr('aria-label', 'Flag sentence fragments');
  });
  return () => ({ flagFragments });
};

export const ownRulesField: Field = (parent, profile) => {
  for (const text of ruleProblems(profile)) parent.createDiv({ cls: 'idiolect-remark', text });
  const rules = lines(
    parent,
    'My own rules',
    'One on each line, like “prefer use over utilize”, “always the serial comma” or “stop flagging fragments”.',
    ownRuleLines(profile),
  );
  const words = lines(parent, 'Dictionary', 'One word on each line.', profile.dictionary);
  const off = lines(
    parent,
    'Rules to switch off',
    'One on each line, by the title or the id that its card shows.',
    profile.rulesOff,
  );
  return () => ({ ...ownRulesFrom(rules()), dictionary: words(), rulesOff: rulesOffFrom(off()) });
};

export const houseStyleField: Field = (parent, { houseStyle }) => {
  new Setting(parent).setName('Departures from the guide or your habits').setHeading();
  const departure = <const Value extends string>(
    name: string,
    options: readonly Value[],
    value?: Value,
  ): (() => Value | undefined) => choice(parent, name, options, value, 'No departure');
  const serialComma = departure('Serial comma', ['always', 'never', 'any'], houseStyle.serialComma);
  const percent = departure('Percentages', ['symbol', 'word', 'any'], houseStyle.percent);
  const headings = departure('Case of headings', ['title', 'sentence', 'any'], houseStyle.headings);
  const dates = departure('Dates', ['month-first', 'day-first', 'any'], houseStyle.dates);
  const abbreviations = departure(
    'Abbreviations',
    ['periods', 'no-periods', 'any'],
    houseStyle.abbreviations,
  );
  const numbers = amount(
    parent,
    'Spell out numbers under',
    'Empty is no departure, and 0 sets no rule.',
    houseStyle.spellOutBelow,
  );
  return () => ({
    houseStyle: {
      serialComma: serialComma(),
      percent: percent(),
      headings: headings(),
      dates: dates(),
      abbreviations: abbreviations(),
      spellOutBelow: numbers(),
    },
  });
};

export const toneByContextField: Field = (parent, { toneByContext }) => {
  new Setting(parent).setName('Tone for each kind of writing').setHeading();
  const readers = CONTEXTS.map((context) => ({
    context,
    read: choice(parent, contextName(context), REGISTERS, toneByContext[context], 'My general tone'),
  }));
  return () => ({ toneByContext: Object.fromEntries(readers.map(({ context, read }) => [context, read()])) });
};
