//! The news that turns on where the other snakes are. A guess could invent it or miss it, so the
//! player is told only what has happened on the confirmed board.

use std::iter;

use bevy::prelude::*;

use crate::game::{
    BossNews, Coiled, Deed, Died, Rules,
    party::{PartyEvent, PartyNews},
    snakes,
};

/// What has happened for certain, and the player has not been told of.
#[derive(Default)]
pub(super) struct CertainNews {
    deaths: Vec<Died>,
    party: Vec<PartyNews>,
    boss: Vec<BossNews>,
    coils: Vec<Coiled>,
}

impl CertainNews {
    /// Adds the news of the step that the `confirmed` board has just played.
    pub(super) fn collect(&mut self, confirmed: &mut World) {
        self.deaths.extend(take::<Died>(confirmed));
        let party = take::<PartyNews>(confirmed).into_iter();
        self.party.extend(party.filter(|it| !is_of_bubble(it)));
        let boss = take::<BossNews>(confirmed).into_iter();
        self.boss.extend(boss.filter(is_of_hit));
        if shares_coils(confirmed) {
            self.coils.extend(take::<Coiled>(confirmed));
        }
    }

    /// Puts this news in the place of what `board` has guessed.
    pub(super) fn tell(self, board: &mut World, confirmed: &mut World) {
        board.write_message_batch(self.deaths);
        let party = take::<PartyNews>(board).into_iter().filter(is_of_bubble);
        board.write_message_batch(party.chain(self.party));
        let boss = take::<BossNews>(board)
            .into_iter()
            .filter(|it| !is_of_hit(it));
        board.write_message_batch(boss.chain(self.boss));
        if shares_coils(board) {
            take::<Coiled>(board);
        }
        for mut coil in self.coils {
            // Each board has its own entities for the snakes.
            let twins = Vec::from_iter(iter::zip(snakes(confirmed), snakes(board)));
            for maker in iter::once(&mut coil.snake).chain(&mut coil.helpers) {
                if let Some(&(_, seen)) = twins.iter().find(|(it, _)| it == maker) {
                    *maker = seen;
                }
            }
            board.write_message(coil);
        }
    }
}

/// Call this before `board` plays on. Its rules read these messages too, and would act on a coil twice.
pub(super) fn forget_told_news(board: &mut World) {
    take::<PartyNews>(board);
    take::<BossNews>(board);
    take::<Coiled>(board);
}

fn take<M: Message>(world: &mut World) -> Vec<M> {
    world.resource_mut::<Messages<M>>().drain().collect()
}

/// A bubble is drawn from the guess, so its news cannot wait.
fn is_of_bubble(news: &PartyNews) -> bool {
    matches!(news.event, PartyEvent::Bounced | PartyEvent::BubblePopped)
}

/// The rest of a boss's news warns of its blows, and must come at once.
fn is_of_hit(news: &BossNews) -> bool {
    matches!(news.0, Deed::Hurt { .. } | Deed::PhaseBegan(_) | Deed::Died)
}

fn shares_coils(world: &World) -> bool {
    world.resource::<Rules>().together().is_some()
}
