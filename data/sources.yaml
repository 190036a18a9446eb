# Every outside source. A file is taken from the download cache, else from the folder in
# UDARENIE_MIRROR (as <name>/<file>), else from its origin, and is always checked against its hash.

zaliznyak:
  title: A. A. Zaliznyak's Grammatical Dictionary, full paradigms by A. Usachev (2004)
  version: rupo 0.1.3
  licence: other
  terms: >-
    This third party's copy states no licence. The rights holder offers the 2010 edition of the
    dictionary under CC BY-NC 4.0. Build it locally for research.
  redistributable: false
  download:
    package: rupo
    file: rupo-0.1.3.tar.gz
    sha256: 937634ab7a643e7e3d7f7c6d923443bd5c75aac30596d619a055fab0cdcd64ac
    member: rupo-0.1.3/rupo/data/dict/accents_dict.txt

site:
  title: A. A. Zaliznyak's Grammatical Dictionary, crawled from a dictionary site
  version: as crawled
  licence: other
  terms: The site's own terms apply, and the dictionary is in copyright.
  redistributable: false

rnc-frequency:
  title: O. N. Lyashevskaya and S. A. Sharov, Frequency Dictionary of Modern Russian (2009)
  version: Freq2011
  licence: other
  terms: No licence is stated; cite the dictionary.
  redistributable: false
  download:
    url: http://dict.ruslang.ru/Freq2011.zip
    file: Freq2011.zip
    sha256: 1ae2950966c34c52355e4d5cb91f1cc715f1d50774af71cdf4319223130c7c6e
    member: freqrnc2011.csv
    member_sha256: a3742a5656a54e4ae164e8030769c4242e2ad8f5d73660d8614153e2f3c44f94

# These two are installed packages, pinned by the lock file.
wordfreq:
  title: wordfreq, by Robyn Speer
  version: 3.1.1
  licence: cc-by-sa-4.0
  terms: CC BY-SA 4.0.
  redistributable: true

opencorpora:
  title: The OpenCorpora dictionary, through pymorphy3
  version: pymorphy3-dicts-ru 2.4.417150.4580142
  licence: cc-by-sa-3.0
  terms: CC BY-SA 3.0.
  redistributable: true
