import { expect, it } from 'vitest';
import { ownText } from '../../../../src/api.js';

const own = (body: string): string => ownText({ body, format: 'text', fromName: 'Ines Varga' }).text;
const MESSAGE = 'The van is booked.';
const REPLY = `${MESSAGE}\n\nInes`;

it.each([
  '发自我的iPhone',
  '從我的iPhone傳送',
  '나의 iPhone에서 보냄',
  '내 Galaxy에서 보냄',
  '发自我的华为手机',
  '获取 Outlook for iOS<https://aka.ms/o0ukef>',
  'iPhoneから送信',
  'Android용 Outlook 다운로드',
  'Lähetetty iPhonesta',
  "iPhone'umdan gönderildi",
  'Trimis de pe iPhone-ul meu',
  'Dikirim dari Yahoo Mail di Android',
  'Στάλθηκε από το iPhone μου',
  'Đã gửi từ iPad của tôi',
  '从网易邮箱大师发送',
  'ส่งจาก iPhone ของฉัน',
])('removes %j, signed or not', (footer) => {
  expect(own(`${REPLY}\n\n${footer}\n`)).toBe(REPLY);
  expect(own(`${MESSAGE}\n\n${footer}\n\n> Did you book the van?`)).toBe(MESSAGE);
});

it.each([
  'Poslano z mojega iPhona (iOS)',
  'Saadetud minu iPhone’ist',
  '--------------------\nMake Yahoo your homepage.',
])('removes the unknown wording %j under a name', (footer) => {
  expect(own(`${REPLY}\n\n${footer}\n`)).toBe(REPLY);
});

it.each([
  'Sent from the office yesterday, the parcel should be there by noon.',
  'Sent from Leeds this morning',
  'I lost my iPhone',
  'Bring the iPad',
  '我的iPhone坏了',
  'iPhone을 잃어버렸어요',
  'Ich nehme das iPad mit',
  'Check Outlook',
  'Ostin uuden iPhonen',
  'Llámame al iPhone',
  'Sent by mail on Tuesday.',
  'Sent via Gmail, check your spam folder.',
  'Ines\n\nBring the iPad',
  'Ines\n\nPS: iPad mitbringen',
])('keeps the typed last line %j', (typed) => {
  const body = `${MESSAGE}\n\n${typed}`;
  expect(own(body)).toBe(body);
});
