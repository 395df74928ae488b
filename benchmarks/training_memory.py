"""Peak memory of the Jensen-Shannon loss and its backward pass: in chunks, and from whole logits.

python benchmarks/training_memory.py [--tokens 4096] [--vocabulary 49152] [--hidden 576]

The default sizes are SmolLM2-135M's. Each form runs in a new process, on the same seeded states.
"""

import argparse
import math
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import psutil
import torch

from turnabout.training.loss import jensen_shannon

MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def plain(head, student, teacher):
    """The same formula on the answer positions alone, but all at once."""
    log_p, log_q = head(student).log_softmax(-1), head(teacher).log_softmax(-1)
    log_mean = torch.logaddexp(log_p, log_q) - math.log(2)
    return (log_p.exp() * (log_p - log_mean) + log_q.exp() * (log_q - log_mean)).sum(-1).mean() / 2


def measure(form, sizes):
    torch.manual_seed(0)
    head = torch.nn.Linear(sizes.hidden, sizes.vocabulary, bias=False).requires_grad_(False)
    student = torch.randn(sizes.tokens, sizes.hidden, requires_grad=True)
    teacher = torch.randn(sizes.tokens, sizes.hidden)
    form(head, student[:1], teacher[:1])  # So that no library loads while memory is measured.
    before, started = psutil.Process().memory_info().rss, time.process_time()
    loss = form(head, student, teacher)
    loss.backward()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MAXRSS_BYTES - before
    return peak, time.process_time() - started, loss.item(), student.grad.numpy()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokens", type=int, default=4096)
    parser.add_argument("--vocabulary", type=int, default=49152)
    parser.add_argument("--hidden", type=int, default=576)
    sizes = parser.parse_args()
    peaks, gradients = [], []
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, form in {"plain": plain, "chunked": jensen_shannon}.items():
            peak, seconds, loss, gradient = pool.submit(measure, form, sizes).result()
            print(f"{name:8} {peak / 2**20:7,.0f} MiB {seconds:6.1f} s of CPU   loss {loss:.6f}")
            peaks.append(peak)
            gradients.append(gradient)
    gap = abs(gradients[1] - gradients[0]).max() / abs(gradients[0]).max()
    print(f"The chunked peak is {peaks[1] / peaks[0]:.3f} of the plain one. Gradients differ by {gap:.0e}.")
    return int(peaks[1] > peaks[0] / 3)


if __name__ == "__main__":
    sys.exit(main())
