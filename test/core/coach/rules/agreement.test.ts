import { describe, expect, it } from 'vitest';
import { createReviewer } from '../../../../src/api.js';

const review = createReviewer();
const fixesFor = (text) =>
  review(text, 'quick')
    .findings.filter(({ rule }) => /agreement|verb-before-subject|participle-for-past/.test(rule))
    .map(({ fixes }) => fixes[0]);

describe('agreement', () => {
  it.each(['The most basic are listed first.', 'The most basic is listed first.'])('leaves %j', (text) => {
    expect(fixesFor(text)).toEqual([]);
  });

  it('does not bend the verb to a noun that is itself wrong', () => {
    expect(fixesFor('Every hotel porters already knows this.')).not.toContain('know');
    expect(fixesFor('It is a machines that extends the ladder.')).toEqual(['a machine']);
  });

  describe.each([
    'In the end, _.',
    'Yesterday _ again.',
    '_ on Monday.',
    '_, and we went home.',
    'It rained, so _.',
    'We think _.',
    'I was told that _ last week.',
    'Note: _ (see below).',
    '- _',
  ])('in the frame %j', (frame) => {
    const framed = (clause) => frame.replace('_', clause).replace(/^./, (first) => first.toUpperCase());
    it.each([
      ['she signed this documents', 'she signed this document', 'this document'],
      ['the parcels was late', 'the parcels were late', 'were'],
      ['the bread we sell are stale', 'the bread we sell is stale', 'is'],
    ])('tells %j from %j', (wrong, right, fix) => {
      expect(fixesFor(framed(wrong))).toEqual([fix]);
      expect(fixesFor(framed(right))).toEqual([]);
    });
  });

  it.each([
    ['- sign this documents', 'this document'],
    ['- The new boiler need a service', 'needs'],
    ['- the tenants wants a refund', 'want'],
    ['Note: the doors is locked.', 'are'],
    ['I think the results looks good.', 'look'],
    ['She said the parcels was late.', 'were'],
    ['The files that I sent is old.', 'are'],
    ["There's three things to do.", 'There are'],
    ['Last week the shops was shut.', 'were'],
    ['After lunch the kids plays outside.', 'play'],
    ['If the user click on the link, it opens.', 'clicks'],
    ['We use all sort of tools.', 'sorts'],
    ['We encourage other to do the same.', 'others'],
    ['My wife know my secret and supports me.', 'knows'],
    ['We need a tool that allow us to edit.', 'allows'],
    ['The author argue that it is wrong.', 'argues'],
    ['Everything seem fine.', 'seems'],
    ['All the hard challenge have been solved.', 'challenges'],
    ['Make sure all the above question are answered.', 'questions'],
    ['Here are some example.', 'examples'],
    ['Each replicas has a log.', 'Each replica'],
    ['This make sense.', 'makes'],
    ['I have two question for you.', 'two questions'],
    ['In the end, the goat eaten my hat.', 'ate'],
  ])('mends %j with %j', (text, fix) => {
    expect(fixesFor(text)).toEqual([fix]);
  });

  it.each([
    'The price change in March.',
    'The train ride to Leeds.',
    'A quick bug fix for the parser.',
    'The team call on Monday.',
    'My morning walk with Ana.',
    'The school run.',
    'A long bus ride.',
    'The roof leak again.',
    'The doctor visit at noon.',
    'The budget review with Priya.',
    'Our weekend plan for the garden.',
    'The kitchen sink, which is blocked.',
    'Next step: the contract review.',
    'Today: the dentist visit and groceries.',
    'Agenda: a status report from each lead.',
    'The test results from Monday.',
    'The settings changes.',
    'The kids toys in the hall.',
    'The parents meeting notes.',
    '- Acme launch plan',
    '- Berlin trip report',
    '- the user stories the team wrote',
    '- The cake recipe my aunt uses',
    '- Send Maya the notes',
    '- Tom call about the lease',
    '- Dan talk on caching',
    'Mara visit in June.',
    'London move.',
    'Check this works before you ship.',
    'Test this compiles on Linux.',
    'I checked that tests pass.',
    'He complained that prices in town rose.',
    'She worried that costs, on the whole, would rise.',
    'Make these work.',
    'We let those go.',
    'I pray this works.',
    'I reckon this counts.',
    'I trust this helps.',
    'I fear this changes nothing.',
    'It turns out this works.',
    'It turned out that dogs bark.',
    'She pointed out that rules matter.',
    'I love that dogs smile.',
    'We learned that plants grow.',
    'The day after the meetings is free.',
    'The time since the changes is short.',
    'After lunch the kids play outside.',
    'In winter the days are short.',
    'On Monday the team and the client are meeting.',
    'In France the cheese, bread and wine are cheap.',
    'I know the answers are wrong.',
    'People who say the rules are unfair leave.',
    'The books I read are long.',
    'The only thing we need is chairs.',
    'The things I want to have are few.',
    'The people we saw do it have left.',
    'The places we have been to are far.',
    'The reason they have left is money.',
    'The last time we spoke was in May.',
    'The two years I spent there was a good time.',
    'All the money we have is gone.',
    'The tools I think he has are old.',
    'It takes a minute and saves an hour.',
    'She likes to cook and read the paper.',
    'He watches the kids run and climb the wall.',
    'It has a lid and two handles.',
    'This lets users open and edit the file.',
    'What the kids want is cake.',
    'What the kids want are toys.',
    'I wonder how the dog and the cat are.',
    'One or other is fine.',
    'They like each other.',
    'Some way or other.',
    'Select Other to continue.',
    'Type: other.',
    'We stayed for 3 day trips.',
    'It comes in 2 day, 5 day and 7 day packs.',
    'We waited until the doors were shut.',
    'He demands that the clerk send the form.',
    'The rule that each guest sign the book is old.',
    'It is better that the child stay at home.',
    'We voted that the club buy a boat.',
    'Provided that the tenant pay the rent, all is well.',
    'If a bug fix, add a test.',
    'If the user request fails, retry.',
    'When the server restart is done, call me.',
    'Fix this asap.',
    'Read these first.',
    'Do these last.',
    'Keep these safe.',
    'I need these clean.',
    'Take these home.',
    'We bought these cheap.',
    'Put those back.',
    'Leave these open for now.',
    'She gave those present a gift.',
    'We thanked those present.',
    'Give this thanks.',
    'Sleeping on one side affects my shoulder.',
    'It is essential she attend the hearing.',
  ])('leaves %j', (text) => {
    expect(fixesFor(text)).toEqual([]);
  });

  it('tells the verb after "one side" from a side effect', () => {
    const fixes = (text) => review(text, 'quick').findings.flatMap((finding) => finding.fixes);
    expect(fixes('Sleeping on one side affects my shoulder.')).toEqual([]);
    expect(fixes('The pills have nasty side affects for some.')).toContain('effects');
  });
});
