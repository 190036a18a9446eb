"""Made-up files in the formats of the lexicon's sources."""

import gzip
import io
import pickle
import re
import struct
import tarfile
import zipfile
from itertools import zip_longest
from pathlib import PurePosixPath

from ruamel.yaml import YAML

from pipeline.core.files import sha256
from pipeline.core.params import read_yaml
from tests import toy
from udarenie.text.letters import count_vowels
from udarenie.text.notation import ACUTE, GRAVE, strip_marks

NO_SYMBOL, NO_TARGET, TRANSITIONS = 2**16 - 1, 2**32 - 1, 2**31
TAG_TABLE = """// nouns
аа A С мр,ед,им
аб A С мр,ед,рд
Эх A С мр,ед,пр,2
яа j Н
лг a ПРИЧАСТИЕ од,нст,дст,ед,мр,вн
Уы a * од,фам
Ух a * опч
"""


def transducer(pairs):
    """A trie of (analysis, form) pairs. Its first state is indexed, and the others are not."""
    states, symbols = [{}], {"@_EPSILON_SYMBOL_@": 0}
    finals = set()
    for upper, lower in pairs:
        state = 0
        for pair in zip_longest(re.findall(r"\+[^+]+|.", upper), lower, fillvalue="@_EPSILON_SYMBOL_@"):
            arc = tuple(symbols.setdefault(symbol, len(symbols)) for symbol in pair)
            if arc not in states[state]:
                states[state][arc] = len(states)
                states.append({})
            state = states[state][arc]
        finals.add(state)
    rows, starts = [], []
    for state, arcs in enumerate(states):
        starts.append(len(rows))
        rows += [(NO_SYMBOL, NO_SYMBOL, state in finals), *((*arc, target) for arc, target in sorted(arcs.items()))]
    rows.append((NO_SYMBOL, NO_SYMBOL, False))
    index = [(NO_SYMBOL, NO_TARGET)] * (len(symbols) + 1)
    for row in range(len(states[0]), 0, -1):
        index[rows[row][0] + 1] = rows[row][0], TRANSITIONS + row
    parts = [
        struct.pack("<2H13I", len(symbols), len(symbols), len(index), len(rows), *[0] * 11),
        *(symbol.encode() + b"\0" for symbol in symbols),
        *(struct.pack("<HI", *slot) for slot in index),
        *(struct.pack("<HHI", a, b, to if a == NO_SYMBOL else TRANSITIONS + starts[to]) for a, b, to in rows),
    ]
    return gzip.compress(b"".join(parts), mtime=0)


def aot(paradigms):
    """From (stem, code of the lemma, [(marked form, code)])."""
    models, accents, lemmas = [], [], []
    for number, (stem, common, forms) in enumerate(paradigms):
        models.append("".join(f"%{strip_marks(form)[len(stem) :].upper()}*{code}" for form, code in forms))
        accents.append("".join(f"{count_vowels(form.split(ACUTE)[1]) if ACUTE in form else 255};" for form, _ in forms))
        lemmas.append(f"{stem.upper() or '#'} {number} {number} 0 {common} -")
    sections = [models, accents, ["someone;then;later"], ["ПСЕВДО"], lemmas]
    return "".join(f"{len(lines)}\n" + "".join(f"{line}\n" for line in lines) for lines in sections).encode()


def wiktionary(entries, parts):
    """From (lemma, marked form, tags), and each lemma's parts of speech."""
    forms = {}
    for lemma, marked, tags in entries:
        word, places = strip_marks(marked), [found.start() - 1 for found in re.finditer(ACUTE, marked)]
        forms.setdefault(word, []).append({"word_form": word, "stress_pos": places, "form_tags": tags, "lemma": lemma})
    return pickle.dumps(forms, 4), pickle.dumps({lemma: {"pos": list(pos)} for lemma, pos in parts.items()}, 4)


def debian_package(files):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:xz") as archive:
        for name, content in files.items():
            (member := tarfile.TarInfo(name)).size = len(content)
            archive.addfile(member, io.BytesIO(content))
    header = f"{'data.tar.xz':16}{0:<12}{0:<6}{0:<6}{644:<8}{data.tell():<10}`\n"
    return b"!<arch>\n" + header.encode() + data.getvalue()


REVIEWED = {
    "names": "Бабу́рин sur",
    "words": "бло́гер noun",
    "homographs": "за́мок usual 55, замо́к usual 45",
    "twice": "word бло́гер бло́гер",
}


def members():
    """All three have the toy dictionary, and GiellaLT has one slip."""
    lines = (line.replace("'", ACUTE).replace("`", GRAVE).split("#") for line in toy.paradigms())
    paradigms = [(lemma, forms.split(",")) for lemma, forms in lines]
    pairs = [(lemma, form.replace(GRAVE, "")) for lemma, forms in paradigms for form in forms]
    analyses = [(f"{lemma}+N+Sg+Nom", form) for lemma, forms in paradigms for form in forms]
    tables, parts = wiktionary([(*pair, "nominative") for pair in pairs], {lemma: ["NOUN"] for lemma, _ in pairs})
    return {
        "zaliznyak": ["\n".join(toy.paradigms()).encode(), {}],
        "rnc-frequency": ["Lemma\tFreq(ipm)\nбабат\t5\nдорога\t3\n".encode(), {}],
        "giellalt": [transducer([*analyses, ("бат+N+Sg+Gen", "бата́")]), {}],
        "aot": [aot([("", "-", [(lemma, "аа"), (form, "аб")]) for lemma, form in pairs]), {"gramtab.tab": TAG_TABLE}],
        "wiktionary": [tables, {"lemmas.dat": parts}],
    }


def lay_mirror(folder):
    """Put the toy sources in a project's `mirror`, and pin them in its list of sources."""
    catalogue = read_yaml(folder / "data/sources.yaml")
    for name, (member, beside) in members().items():
        download = catalogue[name]["download"]
        (path := folder / "mirror" / name / download["file"]).parent.mkdir(parents=True, exist_ok=True)
        first = PurePosixPath(download["member"])
        with zipfile.ZipFile(path, "w") as archive:
            for file, data in {first.name: member, **beside}.items():
                archive.writestr(zipfile.ZipInfo(str(first.with_name(file))), data)
        download |= {"sha256": sha256(path), "member_sha256": None}
    download = catalogue["festvox-ru"]["download"]
    (package := folder / "mirror/festvox-ru" / download["file"]).parent.mkdir(exist_ok=True)
    package.write_bytes(debian_package({"dict/msu_ru_nsh_dict.scm": '("бабурин" surname (2))'.encode()}))
    download["sha256"] = sha256(package)
    (names := folder / "mirror/balamoote/namebase.gz").parent.mkdir(exist_ok=True)
    names.write_bytes(gzip.compress("_бабурина=бабу'рина\n".encode(), mtime=0))
    (folder / "data/manifests/balamoote.sha256").write_text(f"{sha256(names)}  {names.name}\n")
    for name, lines in REVIEWED.items():
        (folder / f"data/reviewed/{name}.txt").write_text(lines, encoding="utf-8")
    YAML().dump(catalogue, folder / "data/sources.yaml")
