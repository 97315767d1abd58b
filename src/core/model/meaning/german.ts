import type { Wordings } from './wordings.js';

// Small words are given their English names, so that one comparison serves both languages.
export const GERMAN: Wordings = {
  joiners: 'und aber jedoch doch sondern obwohl dass',
  roles: `an:at am:at um:at bei:at beim:at in:in im:in ins:to auf:on zum:to zur:to von:from vom:from für:for mit:with als:as
    der:nominative dem:dative den:accusative des:of`,
  padding: `die, das, ein, eine, einen, einem, einer, eines, es, sehr, auch
    mal, ja, denn, eigentlich, wirklich, einfach, hiermit, übrigens, außerdem, zudem, ebenfalls, diese, sich, derzeit, zurzeit
    momentan, aktuell, jetzt, uhr, ich möchte Ihnen mitteilen, ich teile Ihnen mit, wir möchten Ihnen mitteilen`,
  same: `not, nicht, kein, keine; not ever, nie, niemals; only, nur, lediglich, bloß; or, oder; without, ohne
    can, kann, können; could, könnte; must, muss, müssen; should, soll, sollte; werden, wird; would, würde
    ist, sind, bin, bist; haben, hat, hast; darf, dürfen; wollen, will, möchte; war, waren; maybe, vielleicht, eventuell, möglicherweise
    please, bitte, ich bitte Sie, bitte Sie, können Sie, könnten Sie, würden Sie, kannst du, könntest du, würdest du
    if, wenn, falls, sofern, ob; because, weil, wegen, aufgrund; so, deshalb, daher, deswegen, darum
    until, bis, bis zum; before, bevor, vor; after, nachdem, nach; when, sobald; except, außer; then, dann, danach
    minimum, mindestens, wenigstens; maximum, höchstens, maximal, bis zu; roughly, etwa, ungefähr, circa, ca., rund
    almost, fast, beinahe; each, jede, pro; all, alle; i, ich; me, mir, mich; my, mein, meine; we, wir; us, uns; our, unser, unsere
    you, du, Sie; thee, dir, dich, Ihnen; your, dein, deine, Ihr, Ihre, Ihrer, Ihren, Ihrem; %, prozent; €, euro, eur
    senden, schicken, zusenden, zuschicken, übersenden, zukommen lassen; bekommen, erhalten; brauchen, benötigen
    beginnen, anfangen, starten; prüfen, überprüfen, kontrollieren; verschieben, verlegen; kaufen, erwerben
    zahlen, bezahlen, begleichen; nutzen, benutzen, verwenden; helfen, unterstützen; hilfe, unterstützung
    mitteilen, bescheid geben, bescheid sagen, informieren; antwort, rückmeldung; besprechung, meeting, sitzung
    unterlagen, dokumente; mail, e mail; firma, unternehmen; kaputt, defekt; anbei, im anhang, beigefügt
    danke, vielen dank, herzlichen dank, besten dank, danke schön; leider, bedauerlicherweise; gern, gerne
    reparieren, instand setzen; ändern, abändern; liefern, zustellen; unterschreiben, unterzeichnen
    schon, bereits; sofort, umgehend; bald, demnächst, in kürze; schnell, rasch, zügig; wieder, erneut, nochmals, noch einmal`,
};
