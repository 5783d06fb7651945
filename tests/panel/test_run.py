"""`treetop run` itself, on real time and threads."""

import sys
import threading
import time

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin
from PIL import Image

from treetop import runner
from treetop.mock import Glass, Oled
from treetop.settings import Settings


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_threads_play_and_a_signal_leaves_everything_off(monkeypatch, tmp_path):
    factory, oled, handlers = MockFactory(pin_class=MockPWMPin), Oled(), []
    pins = {number: factory.pin(number) for number in (4, 5, 16, 17)}
    monkeypatch.setattr(runner, "open_pin_factory", lambda pins: factory)
    monkeypatch.setattr(runner, "open_wire", lambda *settings: oled)
    monkeypatch.setattr("signal.signal", lambda number, handler: handlers.append(handler))
    monkeypatch.setattr("sys.setswitchinterval", lambda seconds: None)
    thread = threading.Thread(target=runner.run, args=(Settings(), tmp_path), daemon=True)
    thread.start()

    def press_until(pin, words):
        pins[pin].drive_low()
        eventually(lambda: Glass(oled.image.transpose(Image.ROTATE_90), 0).says(words))
        pins[pin].drive_high()
        time.sleep(0.2)

    eventually(lambda: oled.lit)
    press_until(5, "Who plays?")
    press_until(4, "Start")
    press_until(5, "Hold your button to note it")
    assert pins[16].state
    assert pins[17].state
    handlers[0]()
    thread.join(30)
    assert not thread.is_alive()
    assert not any((oled.lit, pins[16].state, pins[17].state))


@pytest.mark.parametrize(
    ("library", "cure"), [("lgpio", "python3-lgpio"), ("rpigpio", "rpi-lgpio")]
)
def test_a_missing_gpio_library_gets_its_cure_and_never_the_mock(
    cli, monkeypatch, tmp_path, library, cure
):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    for module in ("lgpio", "RPi"):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr("treetop.places.on_a_pi", lambda: True)
    (tmp_path / "s.toml").write_text(f'pins.library = "{library}"')
    status, _, errors = cli("--data-dir", tmp_path, "--config", tmp_path / "s.toml")
    assert status == 2
    assert cure in errors
