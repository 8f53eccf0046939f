//! Each charm and each bonus, tried on creatures that stand still.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{names, rules_with};
use crate::{
    game::{
        Cell, Creature, Doing, Expedition, Food, Gait, Hearts, Rank, Rules, Species,
        board::{BoardCommands, FoodSpawner, Occupant, Prowess},
        expedition::{
            Deeds, Family, PowerSource,
            charms::{Ailments, Hazard},
            waves::spawn_foe,
        },
        rules::Side,
    },
    levels::all_charms,
    replay::{Pilot, Simulation},
    text::language::{Language, Words},
};

const TOUGH: u8 = 100;
/// The snake starts on (5, 14). This goes round (9, 13), with three turns to the left.
const LOOP: &str = "RRRRRUULLD";
/// No charm but a clearing one reaches this creature, which keeps the stage going.
const FAR_OFF: [i32; 2] = [20, 2];

struct Trial(Simulation);

impl Trial {
    /// The snake has lost a heart, and its powers are due.
    fn play(charms: &str, script: &str, foes: &[[i32; 2]], food: Option<[i32; 2]>) -> Self {
        let rules = rules_with(Rank::FIRST, |kit| {
            kit.breed.charms = names(charms);
            kit.breed.length = 12;
            kit.terms.waves.early_at = 0;
            kit.lands[0].ground = default();
            kit.lands[0].waves = vec![0, 1];
        });
        let script = Pilot::Script(script.parse().expect("a script"));
        let mut game = Simulation::new(rules, 1, [script]).expect("playable");
        let world = game.world_mut();
        let foes = [foes, &[FAR_OFF]].concat();
        world
            .run_system_once_with(set_scene, (foes, food))
            .expect("it runs");
        let mut expedition = world.resource_mut::<Expedition>();
        let charms = expedition.kit.charm_ids().map(PowerSource::Charm);
        for source in charms.chain([PowerSource::Bonus(Family::Feast, 4)]) {
            expedition.charges.insert((source, 0), u8::MAX);
        }
        game.finish();
        Self(game)
    }

    fn expedition(&mut self) -> &Expedition {
        self.0.world_mut().resource()
    }

    fn first_charm(&mut self) -> Deeds {
        let expedition = self.expedition();
        expedition
            .record
            .of(PowerSource::Charm(expedition.worn[0].charm))
    }

    fn foe(&mut self, number: u16) -> Option<(Cell, Creature, Species, Ailments)> {
        let world = self.0.world_mut();
        let mut foes = world.query::<(&Cell, &Creature, &Species, &Ailments)>();
        let (&cell, &it, species, &ailments) = foes.iter(world).find(|it| it.1.number == number)?;
        Some((cell, it, species.clone(), ailments))
    }

    fn is_hurt(&mut self, number: u16) -> bool {
        self.foe(number).is_none_or(|(_, it, ..)| it.health < TOUGH)
    }

    fn is_dazed(&mut self) -> bool {
        self.foe(0)
            .is_some_and(|(_, it, ..)| it.doing == Doing::Dazed)
    }

    fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let world = self.0.world_mut();
        world.query::<&C>().iter(world).cloned().collect()
    }
}

/// The one creature that dies of a single bite stands here.
const WEAK: [i32; 2] = [7, 14];

fn set_scene(
    In((foes, food)): In<(Vec<[i32; 2]>, Option<[i32; 2]>)>,
    mut board: BoardCommands,
    mut spawner: ResMut<FoodSpawner>,
    mut hearts: Single<&mut Hearts>,
    old_food: Query<(Entity, &Cell), With<Food>>,
    rules: Res<Rules>,
) {
    spawner.foods = 0;
    hearts.left -= 1;
    board.despawn_all(old_food.iter().map(|(food, &cell)| (food, cell)));
    if let Some(cell) = food {
        board.spawn(cell.into(), Occupant::Food, Food);
    }
    for (number, cell) in (0..).zip(foes) {
        let species = Species {
            name: "beetle".into(),
            mark: 'b',
            gait: Gait::Still,
            steps_per_move: 5,
            guards: vec![Side::Front],
            attack: None,
            health: if cell == WEAK { 1 } else { TOUGH },
        };
        spawn_foe(&mut board, number, cell.into(), species, &rules);
    }
}

/// A charm, and any that helps to show it; a script; the creatures that it must hurt; a food; and what else must hold.
type Case = (
    &'static str,
    &'static str,
    &'static [[i32; 2]],
    Option<[i32; 2]>,
    fn(&mut Trial) -> bool,
);

const MEAL: Option<[i32; 2]> = Some([7, 14]);
const HARMS: fn(&mut Trial) -> bool = |it| it.first_charm().damage > 0;

#[rustfmt::skip]
const CASES: [Case; 28] = [
    ("spit", "RRRR", &[[12, 14]], None, HARMS),
    ("cracker", "RRR", &[[8, 14], [9, 15]], None, |it| it.foe(1).is_some_and(|foe| foe.2.guards.is_empty())),
    ("sabre", "RRR", &[[8, 14], [9, 15]], None, |it| it.all::<Prowess>()[0].bite > 0),
    ("frenzy spines spines spines", "RRRRRR", &[WEAK, [10, 15]], None, HARMS),
    ("venom", "RRRRRRRRRRR", &[[8, 14], [10, 15], [12, 15]], None, HARMS),
    ("glare", "R", &[[9, 13]], None, Trial::is_dazed),
    ("leech", "RR", &[WEAK], None, |it| it.all::<Hearts>()[0] == Hearts::full(4)),
    ("spines", "RRR", &[[7, 15]], None, HARMS),
    ("helmet", "DD", &[], None, |it| it.all::<Hearts>()[0].left == 3 && it.0.summary().length == 1),
    ("quills", "RRRR", &[[6, 11]], None, HARMS),
    ("moult", "RR", &[[4, 13]], None, HARMS),
    ("frost spines", "RRR", &[[7, 15]], None, |it| HARMS(it) && it.foe(0).is_some_and(|foe| foe.2.steps_per_move == 10)),
    ("whip", "R", &[[3, 14]], None, HARMS),
    ("bulwark", "R", &[[4, 14]], None, |it| it.is_dazed() && it.all::<Prowess>()[0].snipped_to > 99),
    ("lasso", LOOP, &[[9, 13]], None, |it| HARMS(it) && it.all::<Prowess>()[0].wider_loops > 0),
    ("shock-wave", LOOP, &[[9, 11]], None, HARMS),
    ("thorns", LOOP, &[], None, |it| it.all::<Hazard>().len() > 1),
    ("curl", LOOP, &[[7, 12]], None, HARMS),
    ("whirlpool", LOOP, &[[13, 11]], None, |it| it.is_dazed() && it.foe(0).is_some_and(|foe| foe.0 != Cell::new(13, 11))),
    ("harvest", "RRRRRUULLDLLLLUUUUUU", &[], None, |it| it.expedition().coins > 0 && it.all::<Food>().len() as u32 + it.0.score().meals > 0),
    ("weave", "RRRRRRUULLDD", &[[10, 15]], None, |it| it.all::<Hearts>()[0].left == 3),
    ("thunder", "RR", &[[10, 10], [4, 6]], MEAL, HARMS),
    ("magnet", "RRRRRRRR", &[], Some([10, 12]), |it| it.0.score().meals == 1),
    ("seeds", "RRRRRRRRRRRRRRRR", &[], MEAL, |it| it.all::<Food>().len() + it.all::<Hazard>().len() > 0),
    ("embers", "RRRRRR", &[[4, 13]], MEAL, HARMS),
    ("pepper", "RRRR", &[[11, 13]], MEAL, HARMS),
    ("glutton sabre sabre sabre", "RRR", &[[8, 14]], None, HARMS),
    ("pips", "RR", &[[7, 11]], MEAL, HARMS),
];

#[test]
fn each_charm_does_what_it_says() {
    let mut failed = Vec::new();
    for (charms, script, foes, food, holds) in CASES {
        let name = names(charms).remove(0);
        let mut trial = Trial::play(&format!("{name} {name} {charms}"), script, foes, food);
        let far_off = foes.len() as u16;
        let hurts_the_right_ones =
            (0..far_off).all(|it| trial.is_hurt(it)) && !trial.is_hurt(far_off);
        if trial.first_charm() == Deeds::default() || !hurts_the_right_ones || !holds(&mut trial) {
            failed.push(name);
        }
    }
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn a_bonus_works_once_enough_of_its_family_are_worn() {
    use Family::*;
    let cases: [(_, _, _, &[[i32; 2]], _); 7] = [
        (Fang, "leech frenzy", "RRR", &[[8, 14]], None),
        (Fang, "leech frenzy venom sabre", "RR", &[WEAK], None),
        (Scale, "helmet frost", "RRR", &[[7, 15]], None),
        (Scale, "helmet frost moult quills", "R", &[[4, 14]], None),
        (Coil, "harvest thorns", LOOP, &[[9, 13]], None),
        (Coil, "harvest thorns weave lasso", LOOP, &[[9, 13]], None),
        (Feast, "magnet glutton seeds embers", "RR", &[[3, 3]], MEAL),
    ];
    for (family, charms, script, foes, food) in cases {
        let bonus = PowerSource::Bonus(family, names(charms).len() as u8);
        let (fewer, _) = charms.rsplit_once(' ').expect("several");
        let fired = [fewer, charms].map(|charms| {
            Trial::play(charms, script, foes, food)
                .expedition()
                .record
                .of(bonus)
                .fired
                > 0
        });
        assert_eq!(fired, [false, true], "{bonus:?}");
    }
    let foods = ["pips", "pips embers"].map(|it| {
        Trial::play(it, "", &[], None)
            .expedition()
            .stage_rules()
            .foods
    });
    assert_eq!(foods[1], foods[0] + 1);
}

#[test]
fn one_charm_sets_another_off() {
    let mut trial = Trial::play("venom spit", "RRRR", &[[12, 14]], None);
    assert!(
        trial
            .foe(0)
            .is_some_and(|(.., ailments)| ailments.poison.is_some())
    );
    let mut trial = Trial::play("thorns curl", "RRUULLLLD", &[], None);
    assert!(!trial.all::<Hazard>().is_empty());
}

#[test]
fn every_charm_has_its_words_with_its_numbers() {
    let words = Words::new(Language::English);
    let charms = all_charms();
    assert_eq!(
        charms.len(),
        crate::assets::paths_in("charms", ".toml").len()
    );
    for charm in charms {
        assert!(words.find(&format!("charm-{}", charm.name)).is_some());
        let about = [1, 3].map(|level| {
            let id = format!("effect-of-{}", charm.name);
            words.format(&id, &charm.variables(level).into_iter().collect())
        });
        assert!(about[0] != about[1] && !about[0].contains('$'), "{about:?}");
    }
}
