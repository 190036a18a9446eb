"""Label the words of festvox-ru by how they were spoken."""

from pathlib import Path

from pipeline.core.files import write_json
from pipeline.prominence.corpora.acoustics import label
from pipeline.prominence.corpora.festvox import read_recordings, voice_folder
from pipeline.prominence.corpora.vote_table import write_votes
from pipeline.prominence.settings import PARAMS, AcousticSettings
from pipeline.prominence.tables import FESTVOX


def main() -> None:
    settings = AcousticSettings.load(PARAMS)
    with voice_folder(settings.folder) as folder:
        rows, summary = label(read_recordings(folder), settings.share)
    write_votes(FESTVOX, rows)
    write_json(Path("reports/prominence/acoustics.json"), summary)
