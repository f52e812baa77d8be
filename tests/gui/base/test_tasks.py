import threading
import time

from thesaurus_gui import ThesaurusError
from thesaurus_gui.gui.base.tasks import Channel, Pace, Runner


def test_a_channel_drops_stale_answers_and_patient_work_waits(qtbot):
    runner, gate, heard = Runner(), threading.Event(), []
    urgent, patient = (Channel(runner, heard.append, pace) for pace in (Pace.URGENT, Pace.PATIENT))

    def refuse():
        raise ThesaurusError("refused")

    patient.ask(refuse, heard.append)
    urgent.ask(lambda: gate.wait() and "stale", heard.append)
    qtbot.wait(20)
    urgent.ask(lambda: "fresh", heard.append)
    gate.set()
    qtbot.waitUntil(lambda: runner.is_idle)
    runner.close()
    urgent.ask(lambda: "too late", heard.append)
    assert heard == ["fresh", "refused"]
    assert runner.is_idle


def test_idle_work_waits_for_all_other_work(qtbot):
    runner, heard = Runner(), []
    for pace in (Pace.IDLE, Pace.PATIENT, Pace.LONG):
        Channel(runner, heard.append, pace).ask(
            lambda pace=pace: time.sleep(0.1 * (pace is Pace.LONG)) or pace, heard.append
        )
    qtbot.waitUntil(lambda: runner.is_idle)
    runner.close()
    assert len(heard) == 3 and heard[-1] is Pace.IDLE
