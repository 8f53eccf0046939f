//! Turns a name and an outfit into what a code carries, and back.

use crate::{
    player::progress::{Hat, Outfit, Reward, Skin},
    replay::Sender,
};

impl Sender {
    /// The fruit is no part of the snake, so it is not sent.
    pub(crate) fn new(name: &str, outfit: Outfit) -> Self {
        let name_of = |reward: Reward| reward.names()[1].to_owned();
        Self {
            name: name.trim().to_owned(),
            skin: (outfit.skin != Skin::Plain).then(|| name_of(Reward::Skin(outfit.skin))),
            hat: (outfit.hat != Hat::None).then(|| name_of(Reward::Hat(outfit.hat))),
        }
    }

    pub(crate) fn outfit(&self) -> Outfit {
        let is_worn = |reward: &Reward| {
            let name = Some(reward.names()[1]);
            match reward {
                Reward::Skin(_) => self.skin.as_deref() == name,
                Reward::Hat(_) => self.hat.as_deref() == name,
                Reward::Fruit(_) => false,
            }
        };
        let worn = Reward::all().filter(is_worn);
        worn.fold(Outfit::default(), Outfit::with)
    }

    pub(crate) fn given_name(&self) -> Option<&str> {
        let name = self.name.trim();
        (!name.is_empty()).then_some(name)
    }

    /// Case does not tell two names apart.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name.trim().to_lowercase() == name.trim().to_lowercase()
    }
}
