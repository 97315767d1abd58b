// What Gmail and mail programs call their own folders, in lower case.

function nameSet(names: string): Set<string> {
  return new Set(names.normalize('NFC').split(/,\s+/));
}

export const DRAFTS = nameSet(`draft, drafts, entwurf, entwürfe, brouillon, brouillons, borrador, borradores,
  bozza, bozze, rascunho, rascunhos, concept, concepten, utkast, kladde, kladder, luonnos, luonnokset, drög,
  wersja robocza, wersje robocze, kopie robocze, szkice, koncept, koncepty, piszkozat, piszkozatok, ciorne,
  mesaje nefinalizate, schițe, skice, nacrti, osnutki, mustandid, melnraksti, juodraščiai, esborranys,
  zirriborroak, drafftiau, taslak, taslaklar, qaralamalar, draf, rasimu, mga draft, thư nháp, bản nháp, nháp,
  черновик, черновики, чернетка, чернетки, чернови, недовршене, πρόχειρα, πρόχειρο, טיוטה, טיוטות, مسودة,
  مسودات, المسودات, پیش‌نویس‌ها, ड्राफ़्ट, ड्राफ्ट, খসড়া, ร่างจดหมาย, ฉบับร่าง, 下書き, 草稿, 草稿箱, 草稿匣,
  임시보관함, 임시 보관함`);

/** Folders that hold other mail that was never sent. As Gmail labels, these names would be the user's own. */
export const UNSENT =
  nameSet(`outbox, unsent messages, templates, scheduled, sendlater, postausgang, vorlagen,
  boîte d'envoi, bandeja de salida, posta in uscita, postvak uit`);

export const SPAM = nameSet(
  `spam, junk, junk e-mail, junk email, спам, 迷惑メール, 垃圾邮件, 垃圾郵件, 스팸함`,
);

export const CHAT = nameSet(`chat, чат, チャット, 聊天, 채팅`);

export const SENT =
  nameSet(`sent, sent mail, sent items, gesendet, messages envoyés, envoyés, enviados, enviado,
  posta inviata, inviati, verzonden, skickat, sendt, lähetetyt, wysłane, odesláno, отправленные, надіслані,
  gönderilmiş, gönderilenler, gönderildi, terkirim, đã gửi, 送信済み, 送信済みメール, 已发送, 已发邮件, 寄件備份,
  보낸편지함`);
