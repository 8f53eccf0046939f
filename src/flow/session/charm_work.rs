//! Tells the beads, the HUD and the sounds whenever a charm is seen to make a difference.
//!
//! The game reports the powers that fire. What a passive change has done is worked out here.

use bevy::prelude::*;

use super::{Arrived, clock::ClockSet};
use crate::game::{
    Cell, Coiled, CreatureNews, Expedition, Happening,
    creatures::LARGEST_LOOP,
    expedition::{CharmFired, CharmStruck, PowerEffect, PowerSource, Stat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CharmWorked>().add_systems(
        RunFixedMainLoop,
        (report_powers, report_passives)
            .chain()
            .after(ClockSet::AfterSteps)
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
    );
}

#[derive(Message, Clone, Debug)]
pub(crate) struct CharmWorked {
    pub(crate) source: PowerSource,
    /// The name of the charm, the family or the snake.
    pub(crate) name: String,
    pub(crate) work: Work,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Work {
    Power(PowerEffect),
    /// A passive change made its difference on this cell.
    Passive(Stat, Cell),
}

impl CharmWorked {
    fn new(source: PowerSource, work: Work, expedition: &Expedition) -> Self {
        Self {
            source,
            name: expedition.name_of(source).to_owned(),
            work,
        }
    }
}

fn report_powers(
    mut fired: MessageReader<Arrived<CharmFired>>,
    mut struck: MessageReader<Arrived<CharmStruck>>,
    mut worked: MessageWriter<CharmWorked>,
    expedition: If<Res<Expedition>>,
) {
    let fired = fired.read().map(|it| (it.source, it.effect));
    // A bolt was reported as it was shot, an instant ago.
    let struck = struck.read().filter(|it| it.effect != PowerEffect::Bolt);
    for (source, effect) in fired.chain(struck.map(|it| (it.source, it.effect))) {
        worked.write(CharmWorked::new(source, Work::Power(effect), &expedition));
    }
}

fn report_passives(
    mut news: MessageReader<Arrived<CreatureNews>>,
    mut coils: MessageReader<Arrived<Coiled>>,
    mut worked: MessageWriter<CharmWorked>,
    expedition: If<Res<Expedition>>,
) {
    let mut chances = Vec::new();
    for news in news.read() {
        match news.happening {
            Happening::Snipped(cell) => chances.push((Stat::Hide, cell)),
            // Might adds to every blow, so it takes the credit only for a kill.
            Happening::Died(_) => {
                chances.extend([Stat::Might, Stat::Bulk].map(|it| (it, news.cell)))
            }
            _ => {}
        }
    }
    for coil in coils.read().filter(|it| it.floor.len() > LARGEST_LOOP) {
        chances.extend(coil.squeezed.first().map(|&cell| (Stat::Loop, cell)));
    }
    for (stat, cell) in chances {
        for worn in &expedition.worn {
            if expedition
                .kit
                .charm(worn.charm)
                .passives
                .contains_key(&stat)
            {
                let source = PowerSource::Charm(worn.charm);
                let work = Work::Passive(stat, cell);
                worked.write(CharmWorked::new(source, work, &expedition));
            }
        }
    }
}
