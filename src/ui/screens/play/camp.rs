//! An expedition's camp, as a list of its options.

use fluent_bundle::FluentArgs;

use crate::{
    flow::{ChooseOption, PhaseRequest},
    game::{
        Expedition,
        expedition::{CampOption, CharmId, Choice, Offer},
    },
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    add_panel(
        app,
        Panel::Cards,
        show.run_if(resource_exists::<Expedition>),
    );
}

fn show(mut overlay: Overlay, mut commands: Commands, expedition: Res<Expedition>) {
    let Some(camp) = &expedition.camp else {
        return;
    };
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(heading(&camp.offer, words));
        let coins = words.counted("coins", expedition.coins);
        menu.centred(coins, 16.0, menu.brush.look.text);
        for (number, &option) in (0..).zip(&camp.options) {
            let label = Label::from(wording(option, &expedition, words));
            if menu.button(Button::new(label).disabled_if(option.price > expedition.coins)) {
                commands.trigger(ChooseOption(number));
            }
        }
        if menu.button_with_key(menu.label("pause", "menu"), Action::Back) {
            commands.trigger(PhaseRequest::Pause);
        }
    });
}

fn heading(offer: &Offer, words: &Words) -> String {
    match offer {
        Offer::Fork => words.get("camp-fork"),
        Offer::Charms { .. } => words.get("camp-charms"),
        Offer::Shop { .. } => words.get("stop-shop"),
        Offer::Rest => words.get("stop-rest"),
        Offer::Odd(twist) => words.variant("twist", twist),
        Offer::Swap { .. } => words.get("camp-swap"),
    }
}

fn wording(option: CampOption, expedition: &Expedition, words: &Words) -> String {
    let text = match option.choice {
        Choice::Go(place) => words.variant("stop", expedition.route.next_row()[place].kind),
        Choice::Take(charm) | Choice::Upgrade(charm) => {
            charm_at(expedition.level_of(charm) + 1, charm, expedition, words)
        }
        Choice::GiveUp(charm) => charm_at(expedition.level_of(charm), charm, expedition, words),
        Choice::Skip { coins } => words.counted("camp-skip", coins),
        Choice::Reroll => words.get("camp-reroll"),
        Choice::Back => words.get("camp-keep-all"),
        Choice::Heal { hearts } => words.counted("camp-heal", hearts),
        Choice::NewHeart => words.get("camp-new-heart"),
        Choice::Shed { segments } => words.counted("camp-shed", segments),
        Choice::Leave => words.get("camp-leave"),
        Choice::Dare => words.get("camp-dare"),
        Choice::Decline => words.get("camp-decline"),
    };
    match option.price {
        0 => text,
        price => format!("{text} · {}", words.counted("coins", price)),
    }
}

fn charm_at(level: u8, charm: CharmId, expedition: &Expedition, words: &Words) -> String {
    let charm = expedition.kit.charm(charm);
    let name = words.get(&format!("charm-{}", charm.name));
    let numbers = FluentArgs::from_iter(charm.variables(level));
    let about = words.format(&format!("about-charm-{}", charm.name), &numbers);
    format!("{name} {level}: {about}")
}
