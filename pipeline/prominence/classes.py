"""The paper's nine lexical classes. It names a few words of each, so these lists are model-written."""

_RUSSIAN = {
    "negation": "не ни нет никогда никто ничто ничего нигде никуда никак никакой ничей нельзя ничуть нисколько некогда "
    "негде некуда незачем некого нечего отнюдь без",
    "quantifiers": "каждый любой весь все всякий оба один единственный многие некоторый несколько много мало немного "
    "множество большинство целый иной остальной везде всюду повсюду",
    "particles": "даже же только лишь именно ведь вот вон тоже также уж уже еще хоть хотя разве неужели все-таки сам "
    "самый просто прямо исключительно",
    "degree": "вполне почти совсем совершенно достаточно довольно слегка чуть едва немножко полностью целиком отчасти "
    "гораздо намного более менее настолько вдвое еле чуть-чуть",
    "iteratives": "вновь всегда снова опять часто иногда обычно редко постоянно вечно порой изредка ежедневно дважды "
    "трижды заново нередко непрерывно беспрестанно",
    "evaluative": "отвратительный прекрасный ужасный замечательный хороший плохой великолепный чудесный страшный "
    "странный глупый милый дурной скверный превосходный удивительный гадкий мерзкий жалкий славный дивный красивый "
    "безобразный огромный громадный великий безумный проклятый отличный нелепый хорошо плохо прекрасно отлично",
    "intensifiers": "очень невероятно весьма крайне чрезвычайно ужасно страшно слишком чересчур необыкновенно "
    "необычайно безумно абсолютно особенно сильно так такой столь удивительно",
    "time": "срочно немедленно теперь сейчас сегодня завтра вчера тогда потом сразу вдруг тотчас скоро вскоре давно "
    "недавно рано поздно наконец внезапно сначала сперва прежде раньше навсегда долго мгновенно",
    "questions": "зачем почему отчего кто что где куда откуда когда как какой каков чей сколько ли",
}
_ENGLISH = {
    "negation": "not n't no never nobody nothing nowhere none neither nor cannot without",
    "quantifiers": "every each any all both some many few several everyone everybody everything anyone "
    "anything everywhere",
    "particles": "even only just also still already yet exactly merely simply alone",
    "degree": "quite almost enough fairly rather nearly hardly barely completely entirely fully more less much",
    "iteratives": "again always often sometimes usually rarely seldom daily constantly forever twice ever",
    "evaluative": "good bad best worst better great beautiful ugly wonderful terrible awful amazing perfect happy sad "
    "lovely excellent horrible awesome stupid wise true wrong important",
    "intensifiers": "very so too really extremely incredibly truly absolutely totally deeply highly such most",
    "time": "now today tomorrow yesterday tonight soon immediately suddenly finally early late then first",
    "questions": "why who what where when how which whose whom",
}
CLASSES = list(_RUSSIAN)
CLASS_OF = {word: name for lists in (_RUSSIAN, _ENGLISH) for name, words in lists.items() for word in words.split()}
