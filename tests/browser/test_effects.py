"""The sound effects, played into memory and measured."""

import math

from kidsgames.views.static_files import script

VOICE_DB = -21  # the quietest clip's RMS: see docs/voice.md

LOUDEST_MOMENTS = """async (script) => {
    const { EFFECTS } = await import(script);
    const [rate, moment] = [24000, 2400];
    const loudest = async (effect) => {
        const context = new OfflineAudioContext(1, rate * 5, rate);
        effect(context.destination);
        const sound = (await context.startRendering()).getChannelData(0);
        const power = (n) => sound.slice(n * moment, (n + 1) * moment)
            .reduce((sum, x) => sum + x * x, 0);
        return Math.max(...Array.from({ length: 50 }, (_, n) => power(n))) / moment;
    };
    const found = {};
    for (const [name, effect] of Object.entries(EFFECTS)) found[name] = await loudest(effect);
    return found;
}"""


def test_every_effect_is_heard_and_its_loudest_tenth_of_a_second_is_under_the_voice(tablet):
    tablet.open("/")
    powers = tablet.page.evaluate(LOUDEST_MOMENTS, script("effects"))
    under = {name: VOICE_DB - 10 * math.log10(power) for name, power in powers.items()}
    assert {"cluck", "sizzle", "purr", "crunch", "tune", "pop", "chime"} <= set(under)
    assert {name: gap for name, gap in under.items() if not 8 <= gap <= 20} == {}
