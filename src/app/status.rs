//! What a web page can be told of the game. The browser test reads it.

use super::game::Game;
use super::input::ThumbLayout;

pub fn json(game: &Game) -> String {
    let (shell, thumbs) = (&game.shell, game.shell.thumbs());
    let (world, fox) = (&shell.hunt.run.world, shell.hunt.run.world.fox());
    let [left, right, jump, dive] = ThumbLayout::BUTTONS.map(|button| thumbs.centre(button));
    format!(
        r#"{{"page": "{:?}", "age": {}, "view": {}, "held": {:?}, "best": {},
            "tick": {}, "score": {}, "fox": {}, "grounded": {}, "jumpHeight": {},
            "left": {left}, "right": {right}, "jump": {jump}, "dive": {dive}, "pause": {}}}"#,
        game.page(),
        shell.age,
        shell.view,
        shell.held,
        shell.store.save().best(),
        world.tick,
        shell.hunt.run.score(),
        fox.feet,
        fox.grounded,
        world.stage.tuning.fox.movement.jump_height,
        thumbs.pause,
    )
}
