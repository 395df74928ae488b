import os
import signal
import socket
import subprocess
import sys

import pytest
import torch

from tests.training import tiny
from turnabout.cli import main

ON_ONE_CPU_THREAD = {**os.environ, "OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}

# The kill comes when the third checkpoint is half written.
KILLED_RUN = """
import os, signal, sys
from turnabout.cli import main
from turnabout.training import folder

def save_or_die(tensors, path, saves=[], save=folder.save_file):
    saves.append(path)
    if len(saves) == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    save(tensors, path)

folder.save_file = save_or_die
main(sys.argv[1:])
"""


def test_a_killed_run_resumes_to_the_same_result(command, finished, tmp_path, capsys):
    killed = subprocess.run([sys.executable, "-c", KILLED_RUN, *command(tmp_path)], env=ON_ONE_CPU_THREAD)
    assert killed.returncode == -signal.SIGKILL
    assert tiny.log_of(tmp_path)[-1]["step"] == 3
    assert not (tmp_path / "adapter_config.json").exists()
    assert main(command(tmp_path)) == 0
    assert "Resuming after step 2 of 4" in capsys.readouterr().out
    torch.testing.assert_close(tiny.adapter_of(tmp_path), tiny.adapter_of(finished), rtol=0, atol=0)
    assert tiny.log_of(tmp_path) == tiny.log_of(finished)


def test_two_processes_give_the_result_of_one(command, finished, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Without MPI, accelerate starts several processes only under `--multi_gpu`, even on CPUs.
    launch = f"-m accelerate.commands.launch --multi_gpu --num_processes 2 --main_process_port {port}"
    words = [sys.executable, *launch.split(), "-m", "turnabout.cli", *command(tmp_path)]
    done = subprocess.run(words, env=ON_ONE_CPU_THREAD, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("on 2 x cpu") == 1
    torch.testing.assert_close(tiny.adapter_of(tmp_path), tiny.adapter_of(finished), rtol=0, atol=2e-5)
    for ours, alone in zip(tiny.log_of(tmp_path), tiny.log_of(finished), strict=True):
        for key in alone.keys() & {"sources", "accuracy", "losses", "gradient_norm"}:
            assert ours[key] == pytest.approx(alone[key], rel=1e-3)
