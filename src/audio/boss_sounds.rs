//! Chooses the sounds for the news of a boss, from `assets/sounds/bosses`.

use std::time::Duration;

use bevy::{platform::collections::HashMap, prelude::*};

use super::{audibility::Audibility, boss_calls::BossCall, sounds::Sound};
use crate::game::{Boss, BossAttack, BossNews, BossRules, Deed, Grid, Height, Opening, Rules};

/// A call that keeps coming is heard at most this often.
const LEAST_GAP: Duration = Duration::from_millis(250);
/// Ice forms at every step, so its sound needs a longer rest.
const FREEZING_GAP: Duration = Duration::from_millis(700);

impl BossCall {
    fn all_for(deed: Deed, boss: &Boss, kind: &BossRules) -> &'static [Self] {
        let attack = kind.phases[boss.phase].attack;
        match deed {
            Deed::WoundUp | Deed::RaisedClaws => &[Self::WindUp],
            Deed::Struck(_) if matches!(attack, BossAttack::Burrow(_)) => &[Self::Surface],
            Deed::Charged | Deed::Struck(_) => &[Self::Attack],
            Deed::Blocked { .. } => &[Self::Stomp],
            Deed::Left if boss.height == Height::Underground => &[Self::Burrow],
            Deed::Left | Deed::Snuffed(_) => &[Self::Gust],
            Deed::Opened(Opening::Landed) => &[Self::Land],
            Deed::Opened(_) => &[Self::Dazed],
            Deed::Snipped(_) => &[Self::Snip],
            Deed::Summoned(_) => &[Self::Summon],
            Deed::RockFell(_) => &[Self::RockLands],
            Deed::Hurt { .. } if matches!(attack, BossAttack::Slither(_)) => {
                &[Self::Hurt, Self::Shatter]
            }
            Deed::Hurt { .. } => &[Self::Hurt],
            Deed::PhaseBegan(_) => &[Self::Phase],
            // The entrance and the death are moments, with sounds of their own.
            Deed::Entered | Deed::Died | Deed::Stepped | Deed::Recovered | Deed::Bumped(_) => &[],
        }
    }
}

pub(super) fn sound_boss(
    mut news: MessageReader<BossNews>,
    mut sounds: MessageWriter<Sound>,
    boss: Single<&Boss>,
    rules: Res<Rules>,
    grid: Res<Grid>,
    time: Res<Time<Real>>,
    audibility: Audibility,
    mut last_heard: Local<HashMap<BossCall, Duration>>,
    mut ice_before: Local<usize>,
) {
    let has_frozen = std::mem::replace(&mut *ice_before, grid.frost().len()) < grid.frost().len();
    let (Some(kind), true) = (rules.boss(), audibility.plays_steps()) else {
        news.clear();
        return;
    };
    let mut calls = Vec::from_iter(has_frozen.then_some(BossCall::Freeze));
    for &BossNews(deed) in news.read() {
        calls.extend(BossCall::all_for(deed, &boss, kind));
        if matches!(deed, Deed::Bumped(_)) {
            sounds.write(Sound::Twist("bump"));
        }
    }
    let now = time.elapsed();
    for call in calls {
        let gap = match call {
            BossCall::Freeze => FREEZING_GAP,
            _ => LEAST_GAP,
        };
        if last_heard.get(&call).is_none_or(|&last| now > last + gap) {
            last_heard.insert(call, now);
            sounds.write(Sound::Boss(kind.name.clone(), call));
        }
    }
}
