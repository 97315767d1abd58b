import { expect, it } from 'vitest';
import { ownText } from '../../../../src/api.js';

const own = (body: string): string => ownText({ body, format: 'text', fromName: 'Ines Varga' }).text;
const MESSAGE = 'The van is booked.';
const REPLY = `${MESSAGE}\n\nInes`;

const ATTRIBUTIONS = [
  '---- On Fri, 06 Mar 2026 11:20:03 +0530 Jory Pell <jory@example.org> wrote ----',
  '---- El vie, 06 mar 2026 11:20:03 +0100 Jory Pell <jory@example.org> escribió ----',
  '---- 在 星期五, 06 三月 2026 11:20:03 Jory Pell <jory@example.org> 撰写 ----',
  '---- On Fri, 06 Mar 2026 11:20:03 +0530 Jory Pell\n<jory@example.org> wrote ----',
  '17:05, 2 марта 2026 г., "Jory Pell" <jory@example.org>:',
  '02.03.2026, 17:05, "Jory Pell" <jory@example.org>:',
  '2026-03-02 17:05 GMT+01:00 Jory Pell <jory@example.org>',
  '2026/3/2 Jory Pell <jory@example.org>',
  '2026년 3월 2일 (월) 오후 5:05, Jory Pell <jory@example.org>님이 작성:',
  '2026年3月2日(月) 17:05 Jory Pell <jory@example.org>:',
  'Mar 2, 2026, 17:05 by jory@example.org:',
  '2. März 2026, 17:05 von jory@example.org:',
  'Понедельник, 2 марта 2026, 17:05 +03:00 от Jory Pell <jory@example.org>:',
  'Mar 2, 2026 17:05:11 Jory Pell <jory@example.org>:',
  'On Mon, Mar 2, 2026 at 5:05 PM Jory Pell <jory@example.org> wrote',
  'Am 02.03.2026 um 17:05 schrieb Jory Pell',
  'Pada Sen, 2 Mar 2026 pukul 17.05 Jory Pell <jory@example.org>\nmenulis:',
  'Vào Th 2, 2 thg 3, 2026 vào lúc 17:05 Jory Pell <jory@example.org> đã\nviết:',
  'ในวันที่ จ. 2 มี.ค. 2026 เวลา 17:05 Jory Pell <jory@example.org> เขียนว่า:',
  'Jory Pell <jory@example.org> (2026. márc. 2., H, 17:05) ezt írta:',
  'Jory Pell kirjoitti 2.3.2026 klo 17.05:',
  'Jory Pell je 2. 3. 2026 ob 17:05 napisal:',
  '* Jory Pell <jory@example.org> [2026-03-02 17:05]:',
  '>>> Jory Pell <jory@example.org> 3/2/2026 5:05 PM >>>',
  '---- Jory Pell wrote ----',
  '---- Jory Pell skrev ----',
  '--- On Mon, 3/2/26, Jory Pell <jory@example.org> wrote:',
  'Op 2 maart 2026 om 17:05 heeft Jory Pell <jory@example.org> het volgende geschreven',
  'Þann 2.3.2026 17:05, skrifaði Jory Pell:',
  'Ar 02/03/2026 17:05, ysgrifennodd Jory Pell:',
  '\u202bבתאריך יום ב׳, 2 במרץ 2026 ב-17:05 מאת \u202aJory Pell\u202c\u200f <\u202ajory@example.org\u202c\u200f>:\u202c',
  'في الاثنين، ٢ مارس ٢٠٢٦ في ٥:٠٥ م، كتب Jory Pell <jory@example.org>:',
  '5:05 PM, March 2, 2026, "Jory Pell" <jory@example.org>:',
  '02.03.2026, 17:05, "Sales and Support" <jory@example.org>:',
  '2026/3/2 jory pell <jory@example.org>:',
  'On Monday, March 2, 2026, Jory Pell wrote:',
  'In a message dated 3/2/2026 5:05:11 P.M. Eastern Standard Time,\njory@example.org writes:',
];
const HEADER_BLOCKS = [
  '-------- Alkuperäinen viesti --------\nLähettäjä: Jory Pell <jory@example.org>\nPäivämäärä: 2.3.2026 17.05\nSaaja: Ines\nAihe: Van',
  '-------- Sākotnējā ziņa --------\nNo: Jory Pell <jory@example.org>\nDatums: 02.03.26 17:05\nKam: Ines\nTēma: Van',
  'Saatja: Jory Pell <jory@example.org>\nSaadetud: esmaspäev, 2. märts 2026 17:05\nAdressaat: Ines Varga\nTeema: Van',
  'Mula kay: Jory Pell <jory@example.org>\nIpinadala: Lunes, Marso 2, 2026 5:05 PM\nPara kay: Ines Varga\nPaksa: Van',
  '---- Replied Message ----\n| From | Jory Pell<jory@example.org> |\n| Date | 03/02/2026 17:05 |\n| To | Ines |\n| Subject | Van |',
  '---- 回复的原邮件 ----\n| 发件人 | 周明<ming@example.org> |\n| 日期 | 2026年03月02日 17:05 |\n| 主题 | Van |',
  'Nork: Jory Pell\nBidalia: 2026/03/02 17:05\nNori: Ines Varga\nGaia: RE: Van',
  'Frá: Jory Pell\nSent: 2. mars 2026 17:05\nTil: Ines Varga\nEfni: Re: Van',
];

it.each([...ATTRIBUTIONS, ...HEADER_BLOCKS])('cuts an unmarked quote under %j', (introduction) => {
  expect(own(`${REPLY}\n\n${introduction}\n\nDid you book the van?\n`)).toBe(REPLY);
});

it.each(ATTRIBUTIONS)('keeps the reply below a marked quote under %j', (attribution) => {
  expect(own(`${attribution}\n> Did you book the van?\n\n${REPLY}`)).toBe(REPLY);
});

it.each([
  'Monday, March 2, 2026, 5:05 PM, Room Four:\n\nBring the plans.',
  'March 2, 2026 at 10:00 with Jory Pell:\n\nWe go over the budget.',
  'On 2 March 2026 at 17:05 please write to Jory Pell <jory@example.org>',
  'Can you send it to jory@example.org by 5:00 PM on March 2, 2026?',
  'When: 2 March 2026, 17:05\nWhere: Yard\nContact: jory@example.org\nBring: gloves',
  'Event: Loading day\nDate: 2 March 2026 17:05\nHost: Jory Pell <jory@example.org>\nPlace: Yard',
  '---- Agenda ----\n\n10:00 Jory Pell: budget\n10:30 Mara Lind: vans',
  '----- Notes from Monday -----\n\nWe need two vans.',
  'From: Leeds\nTo: York\nDate: 2 March 2026 17:05',
  'Wann: 02.03.2026 17:05\nWo: Hof\nWer: Jory Pell',
  'Interviews:\n\n2026-03-02 10:00 Jory Pell <jory@example.org>\n2026-03-02 11:00 Mara Lind <mara@example.org>',
  'The call is on 2 March 2026 at 17:05, ask jory@example.org for these:\n\n- plans\n- keys',
  'Am 02.03.2026 um 17:05 kommt Jory Pell',
  'On 2 March 2026 I wrote to Jory Pell',
  'The log from 2 March 2026 17:05 says:',
  'Minutes, 2 March 2026 17:05, written by Jory Pell:',
  'Kickoff 2 March 2026 Jory Pell <jory@example.org>',
  '--- What Jory Said ---',
  '2026-03-02 17:05:11 +0100 Build Failed:',
  'Organizer: Jory Pell <jory@example.org>\nDate: 2 March 2026 17:05\nAttendees: mara@example.org\nRoom: 4',
])('keeps the typed lines %j', (typed) => {
  const body = `Hi Jory,\n\n${typed}\n\n${REPLY}`;
  expect(own(body)).toBe(body);
});
