//! What an expedition adds to its `end` line.

use serde::Serialize;

use crate::game::{
    CardExpedition, Expedition,
    card_expedition::Card,
    expedition::{Deeds, PowerSource, WorldRecord},
};

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum ExpeditionEnd {
    WithCharms {
        stage: u32,
        hearts: u8,
        coins: u32,
        snake: String,
        charms: Vec<CharmEnd>,
        worlds: Vec<WorldRecord>,
    },
    WithCards {
        stage: u32,
        hearts: u32,
        cards: Vec<Card>,
    },
}

#[derive(Serialize)]
pub(super) struct CharmEnd {
    name: String,
    level: u8,
    #[serde(flatten)]
    deeds: Deeds,
}

impl ExpeditionEnd {
    pub(super) fn of(
        with_charms: Option<&Expedition>,
        with_cards: Option<&CardExpedition>,
    ) -> Option<Self> {
        if let Some(expedition) = with_charms {
            return Some(Self::with_charms(expedition));
        }
        with_cards.map(|expedition| Self::WithCards {
            stage: expedition.stage,
            hearts: expedition.hearts,
            cards: expedition.cards.clone(),
        })
    }

    fn with_charms(expedition: &Expedition) -> Self {
        let charms = expedition.worn.iter().map(|worn| CharmEnd {
            name: expedition.kit.charm(worn.charm).name.clone(),
            level: worn.level,
            deeds: expedition.record.of(PowerSource::Charm(worn.charm)),
        });
        Self::WithCharms {
            stage: expedition.stage,
            hearts: expedition.hearts.left,
            coins: expedition.coins,
            snake: expedition.kit.breed.name.clone(),
            charms: charms.collect(),
            worlds: expedition.record.worlds.clone(),
        }
    }
}
