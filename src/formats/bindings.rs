//! Which keys and pad buttons move the fox, as the save holds them.

use serde::{Deserialize, Serialize};

/// One of the fox's four buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Jump,
    Dive,
}

impl Button {
    pub const ALL: [Button; 4] = [Button::Left, Button::Right, Button::Jump, Button::Dive];

    pub fn is_direction(self) -> bool {
        matches!(self, Button::Left | Button::Right)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bindings {
    /// By the names of `KeyCode`.
    pub keys: ButtonMap,
    /// By the names of `PadButton`.
    pub pad: ButtonMap,
}

/// For each of the fox's buttons, the names of what presses it. Prompts show the first ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ButtonMap {
    left: Vec<String>,
    right: Vec<String>,
    jump: Vec<String>,
    dive: Vec<String>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        let map = |names: [&str; 4]| {
            let [left, right, jump, dive] =
                names.map(|list| list.split(' ').map(String::from).collect());
            ButtonMap { left, right, jump, dive }
        };
        Bindings {
            // Where keys go by layout, Q completes ZQSD on AZERTY, and Y is QWERTZ's Z.
            keys: map(["Left A Q", "Right D", "Space Up W Z Y", "Down S X"]),
            // Up does not jump on a pad, where a thumb brushes it while running.
            pad: map(["Left", "Right", "South", "East West North Down"]),
        }
    }
}

impl ButtonMap {
    pub fn names(&self, button: Button) -> &[String] {
        [&self.left, &self.right, &self.jump, &self.dive][button as usize]
    }

    pub fn button(&self, name: &str) -> Option<Button> {
        Button::ALL.into_iter().find(|&button| self.names(button).iter().any(|it| it == name))
    }

    /// Makes `name` the one way to press `button`. A button that this would leave with none gets
    /// the old ones in exchange.
    pub fn bind(&mut self, button: Button, name: &str) {
        let mut lists = [&mut self.left, &mut self.right, &mut self.jump, &mut self.dive];
        lists.iter_mut().for_each(|list| list.retain(|it| it != name));
        let old = std::mem::replace(lists[button as usize], vec![name.to_owned()]);
        if let Some(emptied) = lists.into_iter().find(|list| list.is_empty()) {
            *emptied = old;
        }
    }
}
