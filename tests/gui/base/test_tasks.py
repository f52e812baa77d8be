import threading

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
