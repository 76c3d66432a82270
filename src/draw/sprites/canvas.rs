//! The small picture that everything is drawn on, scaled by a whole number to fill the window.

use macroquad::camera::{Camera2D, set_camera, set_default_camera};
use macroquad::color::WHITE;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::texture::{
    DrawTextureParams, FilterMode, RenderTarget, draw_texture_ex, render_target,
};
use macroquad::window::{clear_background, screen_dpi_scale};

use crate::draw::palette::INK;

const IDEAL_VIEW: Vec2 = vec2(480.0, 270.0);
/// Every screen can count on this much room, unless the window itself is smaller.
pub const MIN_VIEW: Vec2 = vec2(400.0, 225.0);
/// The workbench's, which has a panel and a timeline around the field.
const ROOMY_VIEW: Vec2 = vec2(640.0, 360.0);
/// No side of the view is longer, however odd the window's shape.
pub const MAX_VIEW_SIDE: f32 = 960.0;

// macroquad's own shader has `lowp` texture coordinates, too coarse on a phone to pick one texel.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying vec2 uv;
varying lowp vec4 color;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    color = color0 / 255.0;
    uv = texcoord;
}";
const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

/// How a view fills a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CanvasFit {
    /// Physical pixels to one canvas pixel: a whole number.
    pub scale: f32,
    /// The canvas's size. The window may cut its last row and column short.
    pub view: Vec2,
}

impl CanvasFit {
    /// For a window of this many physical pixels.
    pub fn new(window: Vec2) -> Self {
        let window = window.max(Vec2::ONE);
        let nearest = (window / IDEAL_VIEW).min_element().round();
        let roomy = (window / MIN_VIEW).min_element().floor();
        Self::at_scale(window, nearest.min(roomy))
    }

    /// With smaller pixels, so that more fits.
    fn roomy(window: Vec2) -> Self {
        let window = window.max(Vec2::ONE);
        Self::at_scale(window, (window / ROOMY_VIEW).min_element().floor())
    }

    fn at_scale(window: Vec2, wanted: f32) -> Self {
        let scale = wanted.max((window.max_element() / MAX_VIEW_SIDE).ceil());
        Self { scale, view: (window / scale).ceil() }
    }
}

/// Draw each frame between [`Canvas::begin`] and [`Canvas::present`].
pub struct Canvas {
    fit_to: fn(Vec2) -> CanvasFit,
    fit: CanvasFit,
    target: RenderTarget,
    blending: Material,
    copying: Material,
}

impl Canvas {
    /// Needs the window to be open.
    pub fn open() -> Self {
        Self::fitted(CanvasFit::new)
    }

    /// A canvas with room for the workbench.
    pub fn roomy() -> Self {
        Self::fitted(CanvasFit::roomy)
    }

    fn fitted(fit_to: fn(Vec2) -> CanvasFit) -> Self {
        let fit = fit_to(miniquad::window::screen_size().into());
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::Value(BlendValue::SourceAlpha),
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let stay_opaque = BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One);
        let blending = material(PipelineParams {
            color_blend: Some(over),
            alpha_blend: Some(stay_opaque),
            ..Default::default()
        });
        Self {
            fit_to,
            fit,
            target: target(fit),
            blending,
            copying: material(PipelineParams::default()),
        }
    }

    /// Physical pixels to one canvas pixel.
    pub fn scale(&self) -> f32 {
        self.fit.scale
    }

    /// Follows the window's size, clears the canvas and sends drawing to it. Returns its size.
    pub fn begin(&mut self) -> Vec2 {
        let fit = (self.fit_to)(miniquad::window::screen_size().into());
        if fit.view != self.fit.view {
            self.target = target(fit);
        }
        self.fit = fit;
        set_camera(&Camera2D {
            target: fit.view / 2.0,
            zoom: 2.0 / fit.view,
            render_target: Some(self.target.clone()),
            ..Default::default()
        });
        clear_background(INK);
        gl_use_material(&self.blending);
        fit.view
    }

    /// Scales the canvas up into the window.
    pub fn present(&self) {
        set_default_camera();
        gl_use_material(&self.copying);
        let dest_size = Some(self.fit.view * self.fit.scale / screen_dpi_scale());
        let params = DrawTextureParams { dest_size, ..Default::default() };
        draw_texture_ex(&self.target.texture, 0.0, 0.0, WHITE, params);
        gl_use_default_material();
    }
}

fn target(fit: CanvasFit) -> RenderTarget {
    let target = render_target(fit.view.x as u32, fit.view.y as u32);
    target.texture.set_filter(FilterMode::Nearest);
    target
}

fn material(pipeline_params: PipelineParams) -> Material {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    load_material(source, MaterialParams { pipeline_params, ..Default::default() })
        .expect("the shader is plain GLSL 100")
}

#[cfg(test)]
mod tests {

    use macroquad::math::{Vec2, vec2};

    use super::{CanvasFit, MAX_VIEW_SIDE, MIN_VIEW};

    #[test]
    fn common_screens_get_about_the_ideal_view() {
        let fit = |width: f32, height: f32| CanvasFit::new(vec2(width, height));
        assert_eq!(fit(1920.0, 1080.0), CanvasFit { scale: 4.0, view: vec2(480.0, 270.0) });
        assert_eq!(fit(1280.0, 720.0), CanvasFit { scale: 3.0, view: vec2(427.0, 240.0) });
        assert_eq!(fit(2400.0, 1080.0), CanvasFit { scale: 4.0, view: vec2(600.0, 270.0) });
        assert_eq!(fit(0.0, 0.0), CanvasFit { scale: 1.0, view: Vec2::ONE });
    }

    #[test]
    fn any_window_is_filled_by_whole_pixels_with_no_bars() {
        for width in (1..5000).step_by(37) {
            for height in (1..5000).step_by(41) {
                let window = vec2(width as f32, height as f32);
                let CanvasFit { scale, view } = CanvasFit::new(window);
                let spare = view * scale - window;
                assert!(scale >= 1.0 && scale.fract() == 0.0, "{window}");
                assert!(spare.min_element() >= 0.0 && spare.max_element() < scale, "{window}");
                assert!(view.max_element() <= MAX_VIEW_SIDE, "{window}");
            }
        }
    }

    #[test]
    fn a_landscape_window_leaves_room_for_every_screen() {
        for height in 225..2200 {
            let window = vec2((height as f32 * 16.0 / 9.0).ceil(), height as f32);
            assert!(CanvasFit::new(window).view.cmpge(MIN_VIEW).all(), "{window}");
        }
    }
}
