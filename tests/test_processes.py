import operator
import os

import pytest

from srmdeck import processes
from srmdeck.diagnostics import SrmdeckError


@pytest.fixture(autouse=True)
def two_cores_and_fork(monkeypatch):
    if not hasattr(os, "fork"):
        pytest.skip("this system cannot fork")
    monkeypatch.setattr(processes, "cores", lambda: 2)
    monkeypatch.setattr(processes, "start_method", lambda: "fork")


@pytest.mark.parametrize("worthwhile", [True, False])
def test_work_goes_to_another_process_only_if_that_pays(worthwhile):
    with processes.meanwhile(os.getpid, worthwhile) as result:
        assert (result() != os.getpid()) == worthwhile


def test_a_result_larger_than_a_pipe_comes_back_whole():
    with processes.meanwhile(lambda: (os.getpid(), bytes(5_000_000)), True) as result:
        other, content = result()
    assert (other != os.getpid(), len(content)) == (True, 5_000_000)


def test_a_result_that_breaks_off_half_way_is_made_again_here():
    with processes.meanwhile(lambda: (bytes(5_000_000), os.getpid(), lambda: "cannot be pickled"), True) as result:
        assert result()[1] == os.getpid()


def test_a_killed_worker_is_an_error_and_not_a_hang():
    with pytest.raises(SrmdeckError, match="killed"):
        list(processes.in_a_pool(os._exit, [1, 1], 2, "fork", 1))


def test_a_forked_pool_is_not_sent_its_items():
    unpicklable = [lambda number=number: number for number in range(5)]
    assert list(processes.in_a_pool(operator.call, unpicklable, 2, "fork", 2)) == [0, 1, 2, 3, 4]


def test_work_that_fails_elsewhere_raises_here():
    with processes.meanwhile(lambda: 1 / 0, True) as result, pytest.raises(ZeroDivisionError):
        result()


@pytest.mark.parametrize("count", [0, 3, 5, 11])
def test_shared_work_comes_back_whole_and_in_order(count):
    assert processes.on_every_core(str, range(count), least_share=3) == list(map(str, range(count)))
