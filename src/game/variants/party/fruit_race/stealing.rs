//! A coil takes a share of the fruit of a rival that is inside it.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    grip::{Grip, SIDES_TO_STEAL},
    pick_ups::Worn,
    race::Race,
};
use crate::game::{
    board::{Body, Coiled, Crash, Grid, Run, Segment},
    cell::Cell,
    rules::{RaceCharm, Rules, Seat},
    step::Score,
    variants::party::{Bubble, PartyEvent, PartyNews},
};

const SIDES_WITH_LASSO: usize = 2;

/// A snake that has been robbed is safe until this step.
#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Robbed {
    pub(crate) until: u64,
}

#[derive(QueryData)]
struct Contender {
    entity: Entity,
    seat: &'static Seat,
    body: &'static Body,
    score: &'static Score,
    robbed: Option<&'static Robbed>,
    worn: Option<&'static Worn>,
    has_bubble: Has<Bubble>,
}

/// One snake's grip on a rival that has fruit to lose.
pub(crate) struct Hold {
    pub(crate) thief: Seat,
    pub(crate) victim: Seat,
    pub(crate) victim_snake: Entity,
    thief_snake: Entity,
    pub(crate) grip: Grip,
    /// How many more sides the thief needs.
    pub(crate) sides_missing: usize,
}

/// Finds who has a grip on whom, for the rule and for the warning that is drawn.
#[derive(SystemParam)]
pub(crate) struct Grips<'w, 's> {
    snakes: Query<'w, 's, Contender, Without<Crash>>,
    segments: Query<'w, 's, (&'static Cell, &'static Segment)>,
    grid: Res<'w, Grid>,
    rules: Res<'w, Rules>,
    run: Res<'w, Run>,
}

impl Grips<'_, '_> {
    /// Every hold that steals now, or would with one more side.
    pub(crate) fn holds(&self) -> Vec<Hold> {
        let mut holds = Vec::new();
        for victim in self.snakes.iter().filter(|it| self.can_be_robbed(it)) {
            let thieves = self.snakes.iter().filter(|it| it.seat != victim.seat);
            holds.extend(thieves.filter_map(|thief| self.hold(&thief, &victim)));
        }
        holds
    }

    fn can_be_robbed(&self, snake: &ContenderItem) -> bool {
        let is_safe = snake.robbed.is_some_and(|it| self.run.steps < it.until);
        snake.score.points > 0 && !snake.has_bubble && !is_safe
    }

    fn hold(&self, thief: &ContenderItem, victim: &ContenderItem) -> Option<Hold> {
        let (&head, _) = self.segments.get(victim.body.head()).ok()?;
        let grip = Grip::on(head, &self.rules, &self.grid, |cell| {
            self.owner(cell) == Some(*thief.seat)
        });
        let needed = match thief.worn {
            Some(worn) if worn.charm == RaceCharm::Lasso => SIDES_WITH_LASSO,
            _ => SIDES_TO_STEAL,
        };
        let sides_missing = needed.saturating_sub(grip.sides().count());
        (sides_missing <= 1).then_some(Hold {
            thief: *thief.seat,
            thief_snake: thief.entity,
            victim: *victim.seat,
            victim_snake: victim.entity,
            grip,
            sides_missing,
        })
    }

    fn owner(&self, cell: Cell) -> Option<Seat> {
        let (_, segment) = self.segments.get(self.grid.entity_on(cell)?).ok()?;
        Some(segment.seat)
    }

    /// The coil that a `hold` is seen as.
    fn coil(&self, hold: &Hold) -> Coiled {
        let inside = hold.grip.inside();
        let wrapped = inside.map(|cell| self.rules.size.wrap(cell, self.rules.edges));
        let is_floor =
            |&cell: &Cell| self.grid.is_floor(cell) && self.owner(cell) != Some(hold.thief);
        Coiled {
            snake: hold.thief_snake,
            helpers: Vec::new(),
            floor: wrapped.filter(is_floor).collect(),
            squeezed: vec![hold.grip.head],
        }
    }
}

/// Every share is worked out before any is paid, and thieves of one rival get the same, so no seat comes first.
pub(super) fn steal(
    mut commands: Commands,
    mut snakes: ParamSet<(Grips, Query<&mut Score>)>,
    race: Race,
) -> Result {
    let rule = &race.numbers()?.steal;
    let grips = snakes.p0();
    let mut holds = grips.holds();
    holds.retain(|it| it.sides_missing == 0);
    let mut thefts = Vec::new();
    for hold in &holds {
        let held = grips.snakes.get(hold.victim_snake)?.score.points;
        let thieves = holds.iter().filter(|it| it.victim == hold.victim).count();
        let share = (held * u64::from(rule.percent) / 100).max(rule.least_fruit.into());
        let fruit = share.min(held / thieves as u64);
        if fruit > 0 {
            commands.write_message(grips.coil(hold));
            thefts.push((hold, fruit));
        }
    }
    let mut scores = snakes.p1();
    for (hold, fruit) in thefts {
        scores.get_mut(hold.victim_snake)?.points -= fruit;
        scores.get_mut(hold.thief_snake)?.points += fruit;
        let until = race.step_after(rule.safe_ms);
        commands.entity(hold.victim_snake).insert(Robbed { until });
        commands.write_message(PartyNews {
            seat: hold.thief,
            cell: hold.grip.head,
            event: PartyEvent::Stole {
                from: hold.victim,
                fruit: fruit as u32,
            },
        });
    }
    Ok(())
}
