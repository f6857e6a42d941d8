"""A pool of workers can be left at any moment."""

import multiprocessing
import os
import struct
import time
from functools import partial

import pytest
from ruleplay.study import workers
from ruleplay.study.plans import StudyError

PATIENCE = 20  # seconds


class SlowToRead:
    def __reduce__(self):
        return time.sleep, (0.3,)


def more_than_a_pipe_holds():
    return SlowToRead(), bytes(4_000_000)


def leave_while_a_result_is_half_written():
    workers.batches_to_warm_up = lambda: 0
    with workers.on_cores(2) as pool:
        first, *_ = [pool.submit(more_than_a_pipe_holds) for _ in range(6)]
        first()
        time.sleep(0.15)  # The second is being unpickled, so the third has filled the pipe.


def die_in_the_middle_of_a_result(padding):
    def half_send(connection, message):
        connection._send(struct.pack("!i", len(message)) + message[:1])
        os._exit(9)

    multiprocessing.connection.Connection._send_bytes = half_send


def lose_a_worker_that_is_writing():
    workers.batches_to_warm_up = lambda: 0
    with pytest.raises(StudyError, match="stopped from outside"), workers.on_cores(2) as pool:
        first, *_ = [pool.submit(partial(die_in_the_middle_of_a_result, bytes(200_000))) for _ in range(8)]
        first()


@pytest.mark.parametrize("scene", [leave_while_a_result_is_half_written, lose_a_worker_that_is_writing])
def test_nobody_waits_for_the_rest_of_a_result(scene):
    process = multiprocessing.get_context(workers.START_METHOD).Process(target=scene)
    process.start()
    process.join(PATIENCE)
    status = process.exitcode
    process.kill()
    assert status == 0, "it hangs"
