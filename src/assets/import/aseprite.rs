//! An Aseprite file as sprites: its visible layers flattened, with a sprite more for each tag.

use std::path::Path;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::file::parse_file;
use aseprite_loader::binary::image::Image;
use aseprite_loader::binary::raw_file::parse_raw_file;
use aseprite_loader::loader::{AsepriteFile, Frame, FrameCel, Layer, LayerSelection};
use image::RgbaImage;

use super::{ImportError, Work};

/// Layers times frames.
pub const MOST_CELS: usize = 1 << 16;
/// In all the cels that are drawn.
pub const MOST_PIXELS: usize = 1 << 25;

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xE0, 0xA5])
}

pub fn read(path: &Path, bytes: &[u8], name: &str, work: &mut Work) -> Result<(), ImportError> {
    let damaged = || ImportError::unreadable(path, "this Aseprite file is damaged");
    check_layout(bytes).ok_or_else(damaged)??;
    let mut file = parse_file(bytes).map_err(|_| damaged())?;
    let (size, count) = ((file.header.width.into(), file.header.height.into()), file.frames.len());
    work.reserve(size, count)?;
    let shown = shown_layers(&file.layers, work);
    for (layer, _) in file.layers.iter_mut().zip(&shown).filter(|(_, is_shown)| **is_shown) {
        if !can_blend(layer.blend_mode) {
            work.lose(format!("the blend mode of layer \"{}\": it is drawn as normal", layer.name));
            layer.blend_mode = BlendMode::Normal;
        }
    }
    let (layers, frames, tags, images) = Default::default();
    let mut renderer = Renderer {
        loader: AsepriteFile { file, layers, frames, tags, images },
        pixels_left: MOST_PIXELS,
    };
    let render = |frame| renderer.render(frame, size, &shown).ok_or_else(damaged)?;
    let frames = (0..count).map(render).collect::<Result<Vec<_>, _>>()?;

    let file = &renderer.loader.file;
    if count > 1 {
        let times = || file.frames.iter().map(|frame| frame.duration);
        let (least, most) = (times().min().unwrap_or(0), times().max().unwrap_or(0));
        let time = if least == most { format!("{most}") } else { format!("{least} to {most}") };
        work.lose(format!("the frames' times ({time} ms): the program chooses when to show each"));
    }
    if !file.slices.is_empty() {
        work.lose("slices");
    }
    let name = work.add_sprite(name, frames.clone())?;
    for tag in &file.tags {
        let forward =
            usize::from(*tag.frames.start())..count.min(usize::from(*tag.frames.end()) + 1);
        let order = play_order(forward.collect(), tag.animation_direction);
        if !order.is_empty() {
            work.reserve(size, order.len())?;
            work.add_sprite(
                &format!("{name}_{}", tag.name),
                order.iter().map(|&at| frames[at].clone()).collect(),
            )?;
        }
    }
    Ok(())
}

/// Makes sure of what the loader takes on trust. `None` if the file is damaged.
fn check_layout(bytes: &[u8]) -> Option<Result<(), ImportError>> {
    let raw = parse_raw_file(bytes).ok()?;
    let chunks = || raw.frames.iter().flat_map(|frame| &frame.chunks);
    let layers = chunks().filter(|chunk| matches!(chunk, Chunk::Layer(_))).count();
    let is_astray =
        |chunk: &Chunk| matches!(chunk, Chunk::Cel(cel) if usize::from(cel.layer_index) >= layers);
    let fits = layers.saturating_mul(raw.frames.len()) <= MOST_CELS;
    (!chunks().any(is_astray)).then_some(if fits { Ok(()) } else { Err(ImportError::TooManyCels) })
}

/// The loader overflows in the modes that go by hue, and panics at one that it does not know.
fn can_blend(mode: BlendMode) -> bool {
    use BlendMode::{Color, Hue, Luminosity, Saturation, Unknown};
    !matches!(mode, Hue | Saturation | Color | Luminosity | Unknown(_))
}

/// A layer is shown only if all the groups that hold it are.
fn shown_layers(layers: &[LayerChunk], work: &mut Work) -> Vec<bool> {
    let mut hidden_from = None;
    let mut is_shown = |layer: &LayerChunk| {
        hidden_from.take_if(|level| layer.child_level <= *level);
        if !layer.flags.contains(LayerFlags::VISIBLE) || layer.flags.contains(LayerFlags::REFERENCE)
        {
            hidden_from.get_or_insert(layer.child_level);
        }
        match layer.layer_type {
            LayerType::Group => {}
            _ if hidden_from.is_some() => work.lose(format!("the hidden layer \"{}\"", layer.name)),
            LayerType::Normal => return true,
            _ => work.lose(format!(
                "the tilemap layer \"{}\": convert it to a plain layer first",
                layer.name
            )),
        }
        false
    };
    let shown: Vec<_> = layers.iter().map(&mut is_shown).collect();
    if shown.iter().filter(|&&is_shown| is_shown).count() > 1 {
        work.lose("separate layers: the visible ones are flattened");
    }
    shown
}

fn play_order(mut frames: Vec<usize>, direction: AnimationDirection) -> Vec<usize> {
    if matches!(direction, AnimationDirection::Reverse | AnimationDirection::PingPongReverse) {
        frames.reverse();
    }
    if matches!(direction, AnimationDirection::PingPong | AnimationDirection::PingPongReverse) {
        let back: Vec<_> = frames.iter().skip(1).rev().skip(1).copied().collect();
        frames.extend(back);
    }
    frames
}

/// Gives the loader one cel at a time, since by itself it heeds no cel's opacity or order.
struct Renderer<'a> {
    loader: AsepriteFile<'a>,
    pixels_left: usize,
}

impl<'a> Renderer<'a> {
    /// `None` if the file is damaged.
    fn render(
        &mut self,
        frame: usize,
        (width, height): (u32, u32),
        shown: &[bool],
    ) -> Option<Result<RgbaImage, ImportError>> {
        let mut picture = RgbaImage::new(width, height);
        let depth = |cel: &CelChunk| {
            (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index, cel.layer_index)
        };
        let mut order: Vec<_> =
            self.loader.file.frames[frame].cels.iter().flatten().map(depth).collect();
        order.sort_unstable();
        for index in
            order.into_iter().map(|(.., layer)| usize::from(layer)).filter(|&layer| shown[layer])
        {
            let file = &self.loader.file;
            let (cel, layer) = (file.frames[frame].cels[index].as_ref()?, &file.layers[index]);
            let image = self.image_of(cel)?;
            let pixels = usize::from(image.width) * usize::from(image.height);
            // A cel's data can be far longer than its pixels need, and every link reads it again.
            let Some(left) = self.pixels_left.checked_sub(pixels.max(image.data.len() / 4)) else {
                return Some(Err(ImportError::TooManyCels));
            };
            if !image.compressed
                && file.header.color_depth == ColorDepth::Rgba
                && image.data.len() != 4 * pixels
            {
                return None;
            }
            let opacity = (u32::from(layer.opacity) * u32::from(cel.opacity) / 255) as u8;
            let (blend_mode, layer_type) = (layer.blend_mode, layer.layer_type);
            let cel = FrameCel {
                origin: (cel.x, cel.y),
                size: (image.width, image.height),
                layer_index: 0,
                image_index: 0,
            };
            self.loader.layers =
                vec![Layer { name: String::new(), opacity, blend_mode, visible: true, layer_type }];
            self.loader.frames = vec![Frame { duration: 0, origin: (0, 0), cels: vec![cel] }];
            (self.loader.images, self.pixels_left) = (vec![image], left);
            // Rendering would panic on an image that cannot be loaded.
            self.loader.load_image(0, &mut vec![0; 4 * pixels]).ok()?;
            self.loader.render_frame(0, &mut picture, &LayerSelection::All).ok()?;
        }
        Some(Ok(picture))
    }

    fn image_of(&self, cel: &CelChunk<'a>) -> Option<Image<'a>> {
        let owner = match cel.content {
            CelContent::LinkedCel { frame_position } => {
                self.loader.file.frames.get(usize::from(frame_position))?.cels
                    [usize::from(cel.layer_index)]
                .as_ref()?
            }
            _ => cel,
        };
        match &owner.content {
            CelContent::Image(image) => Some(image.clone()),
            _ => None,
        }
    }
}
