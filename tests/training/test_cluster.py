"""Training on real Dask processes, started as the docs say."""

import os
import socket
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from distributed import Client

from pipeline.core.errors import PipelineError
from pipeline.core.files import read_json
from pipeline.paper.networks.trainer.fit import fit
from pipeline.training.settings import ComputeSettings
from pipeline.training.workers import Call, run_jobs, workers
from pipeline.workspace import ROOT
from tests.paper.test_networks import job
from udarenie.files import scheduler as connection

pytestmark = pytest.mark.timeout(120)


class Fatal:
    """A job that ends the process which opens it."""

    cost = 1

    def __reduce__(self):
        return os._exit, (1,)


@pytest.fixture
def start(tmp_path):
    """Starts a scheduler that cannot import the project, and two workers."""
    processes = []

    def dask(*arguments, **variables):
        command = [Path(sys.executable).with_name("dask"), *arguments, "--host", "127.0.0.1", "--no-dashboard"]
        environment = {
            **os.environ,
            "PYTHONPATH": "",
            "DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0",
            **variables,
        }
        processes.append(subprocess.Popen([*command, "--scheduler-file", "address"], cwd=tmp_path, env=environment))

    def start(path=ROOT):
        dask("scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0")
        dask("worker", "--nworkers", "2", "--nthreads", "1", PYTHONPATH=str(path))
        with Client(scheduler_file=tmp_path / "address") as client:
            client.wait_for_workers(2)
        return ComputeSettings(jobs=1, scheduler=read_json(tmp_path / "address")["address"]), processes[0]

    yield start
    for process in processes:
        process.kill()
        process.wait()


def test_dask_workers_give_the_same_networks(start):
    jobs = {"plain": job(), "gru": job(sequence_from_vocabulary=0)}
    with workers(start()[0]):
        results = run_jobs({name: Call(partial(fit, task)) for name, task in jobs.items()}, "Training")
    for name, task in jobs.items():
        assert all(map(np.array_equal, results[name].weights, fit(task).weights))


def test_workers_that_die_stop_the_run(start):
    with pytest.raises(PipelineError, match="kept dying"), workers(start()[0]):
        run_jobs({"fatal": Fatal()}, "Training")


def test_a_lost_scheduler_stops_the_run(start, monkeypatch):
    settings, scheduler = start()
    monkeypatch.setattr(connection, "WAIT", 3)
    with pytest.raises(PipelineError, match="was lost"), workers(settings):
        threading.Timer(1, scheduler.kill).start()
        run_jobs({"long": Call(partial(fit, job()))}, "Training")


def test_workers_without_the_code_are_named(start):
    with pytest.raises(PipelineError, match="PYTHONPATH"), workers(start(path="")[0]):
        pass


def test_a_missing_scheduler_or_extra_is_named(monkeypatch):
    monkeypatch.setattr(connection, "WAIT", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        settings = ComputeSettings(jobs=1, scheduler=f"tcp://127.0.0.1:{unheard.getsockname()[1]}")
        with pytest.raises(PipelineError, match=settings.scheduler), workers(settings):
            pass
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(PipelineError, match="extra 'dask'"), workers(settings):
        pass
