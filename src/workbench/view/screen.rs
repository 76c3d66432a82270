//! Lays the parts of the workbench out, and draws them in order.

use macroquad::math::{Rect, Vec2, vec2};

use super::arcs::draw_arcs;
use super::banners::{Banners, draw_question};
use super::camera::EditorCamera;
use super::dock::{dock_height, draw_dock};
use super::overlays::draw_overlays;
use super::painter::FieldPainter;
use super::panel::{PANEL_WIDTH, draw_panel};
use super::trails::draw_trails;
use super::ui::Ui;
use crate::draw::{Art, Scene};
use crate::sim::data::Bounds;
use crate::workbench::action::{Handle, Overlay};
use crate::workbench::model::Session;
use crate::workbench::ui_state::UiState;

/// Lets the trails stand out from the field.
const PAUSED_DIM: f32 = 0.3;

pub struct View {
    scene: Scene,
    camera: EditorCamera,
    banners: Banners,
    /// The field and the tick that the scene has seen.
    shown: (usize, u32),
}

impl View {
    pub fn new(session: &Session) -> Self {
        let (mut scene, shown) = (Scene::new(session.world()), (session.field_index(), 0));
        scene.shake = false;
        Self { scene, camera: EditorCamera::default(), banners: Banners::default(), shown }
    }

    /// Animates a tick that has just been played, or cuts to wherever else the session has gone.
    pub fn catch_up(&mut self, session: &Session) {
        let (world, (field, tick)) = (session.world(), self.shown);
        self.shown = (session.field_index(), session.timeline().tick());
        if self.shown == (field, tick + 1) {
            self.scene.tick(world, &world.events);
        } else if self.shown != (field, tick) {
            self.scene.snap(world);
        }
        if self.shown != (field, tick) {
            self.camera.seek_fox();
        }
    }

    pub fn draw(
        &mut self,
        art: &Art,
        size: Vec2,
        state: &mut UiState,
        session: &Session,
        blend: f32,
        seconds: f32,
    ) {
        let mut ui = Ui { art, pointer: state.pointer, handles: Vec::new() };
        let width = (size.x - PANEL_WIDTH).max(1.0);
        let window = vec2(width, (size.y - dock_height(&ui, width)).max(1.0));
        let window_rect = Rect::new(0.0, 0.0, window.x, window.y);
        let world = session.world();

        let usual = self.scene.usual_corner(world, window, blend);
        let dragged = std::mem::take(&mut state.dragged);
        self.scene.pan = self.camera.aim(session, Bounds::new(usual, window), dragged, seconds);
        self.scene.draw(art, world, window, blend);
        art.dim(window, if session.is_paused() { PAUSED_DIM } else { 0.0 });
        ui.handles.push((window_rect, Handle::Field(Vec2::ZERO)));

        let mut painter = FieldPainter::new(
            art,
            Bounds::new(self.scene.to_world(Vec2::ZERO), window),
            &world.fox(),
        );
        draw_overlays(&mut painter, state, session);
        let fox_has_trail = draw_trails(&mut painter, session);
        if state.shows(Overlay::Arcs) {
            draw_arcs(&mut painter, session, state.setting(), !fox_has_trail, blend);
        }
        // Its box is what the Bodies overlay is there to show.
        if !state.shows(Overlay::Bodies) {
            self.scene.bring_fox_forward(art, world, blend);
        }
        painter.write_labels();
        self.banners.draw(&ui, window_rect, state, session, self.scene.to_view(world.fox().feet));

        draw_dock(&mut ui, Rect::new(0.0, window.y, width, size.y - window.y), state, session);
        draw_panel(&mut ui, Rect::new(width, 0.0, PANEL_WIDTH, size.y), state, session);
        if state.asking {
            draw_question(&mut ui, size, session);
        }
        state.handles = ui.handles;
    }
}
