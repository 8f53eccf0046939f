//! What each charm did in an expedition, for the result's chart and for its page.

use std::cmp::Reverse;

use crate::{
    game::{
        Expedition,
        expedition::{Deeds, PowerEffect, PowerSource},
    },
    theme::{ThemeColour, art},
    ui::{prelude::*, screens::charms::family_picture, widgets::Brush},
};

/// Less growth than this is nothing to tell of.
const LEAST_GROWTH: u64 = 2;

pub(super) struct Doer {
    pub(super) name: String,
    pub(super) picture: String,
    pub(super) colour: ThemeColour,
    pub(super) is_worn: bool,
    pub(super) deeds: Deeds,
    /// What it did besides its damage, in words. This may be empty if it dealt some.
    pub(super) besides: String,
}

/// Every worn charm and whatever else did something, with the most damage first.
pub(super) fn doers(brush: &Brush, expedition: &Expedition) -> Vec<Doer> {
    let mut deeds = expedition.record.deeds.clone();
    deeds.retain(|_, it| it.damage + it.kills + it.other > 0);
    for worn in &expedition.worn {
        deeds.entry(PowerSource::Charm(worn.charm)).or_default();
    }
    let doer = |(source, deeds)| {
        let (name, picture, colour) = looks_of(source, brush, expedition);
        Doer {
            name,
            picture,
            colour,
            is_worn: matches!(source, PowerSource::Charm(it) if expedition.level_of(it) > 0),
            deeds,
            besides: other_deeds(source, expedition, brush.words),
        }
    };
    let mut doers = Vec::from_iter(deeds.into_iter().map(doer));
    doers.sort_by_key(|it| Reverse(it.deeds.damage));
    doers
}

/// Its name, its picture and its colour.
fn looks_of(
    source: PowerSource,
    brush: &Brush,
    expedition: &Expedition,
) -> (String, String, ThemeColour) {
    let words = brush.words;
    let snake = format!("camp/snake-{}", expedition.kit.breed.name);
    let plain = brush.look.chart();
    match source {
        PowerSource::Bite => (words.get("deeds-of-bites"), snake, plain),
        PowerSource::Coil => (words.get("deeds-of-coils"), "icons/restart".into(), plain),
        PowerSource::Snake => (words.breed(&expedition.kit.breed), snake, plain),
        PowerSource::Polish => (words.get("camp-polish"), "icons/star".into(), plain),
        PowerSource::Charm(charm) => {
            let charm = expedition.kit.charm(charm);
            let bead = art::bead(&charm.name);
            (words.charm(charm), bead, brush.family_colour(charm.family))
        }
        PowerSource::Bonus(family, needs) => {
            let of = ("family", words.variant("family", family).into());
            let name = words.with("deeds-of-bonus", [of, ("count", needs.into())]);
            (name, family_picture(family), brush.family_colour(family))
        }
    }
}

fn other_deeds(source: PowerSource, expedition: &Expedition, words: &Words) -> String {
    let record = &expedition.record;
    let mut parts = Vec::new();
    for (&(by, effect), &count) in &record.others {
        if by == source
            && let Some(id) = message_of(effect)
        {
            parts.push(words.counted(id, count));
        }
    }
    if parts.is_empty() && record.of(source).damage == 0 {
        return words.get("did-nothing");
    }
    parts.join(" · ")
}

/// A plain blow does nothing but its damage.
fn message_of(effect: PowerEffect) -> Option<&'static str> {
    use PowerEffect::*;
    Some(match effect {
        Hit | Squeeze | Clear => return None,
        Poison => "did-poison",
        Chill => "did-chill",
        Daze => "did-daze",
        Crack => "did-crack",
        Pull => "did-pull",
        Bolt => "did-bolt",
        Thorns => "did-thorns",
        Embers => "did-embers",
        Skin => "did-skin",
        Sprout => "did-sprout",
        Food => "did-food",
        Attract => "did-attract",
        Coins => "did-coins",
        Heal => "did-heal",
        Guard => "did-guard",
        Rage => "did-rage",
        FireAll => "did-fire-all",
    })
}

/// How many times the damage a step has grown, from the first world to the last one fought in.
pub(super) fn growth(expedition: &Expedition, words: &Words) -> Option<String> {
    let record = &expedition.record;
    let first = record.worlds[0];
    let last = record.worlds[record.last_world_fought_in()];
    let times = (last.damage * first.steps).checked_div(first.damage * last.steps)?;
    (times >= LEAST_GROWTH).then(|| words.counted("grew-stronger", times))
}
