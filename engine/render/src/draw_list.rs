//! Uploads a scene's joint matrices and object decals once per frame, for all passes.

use black_eye_core::Transform;
use black_eye_core::display::Gore;
use black_eye_core::scene::{Instance, Layer, Placement, Scene};
use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};

use crate::culling::Aabb;
use crate::data_texture::DataTexture;
use crate::gpu::Gpu;
use crate::meshes::{GpuMesh, MeshCache, VERTEX_LAYOUT};

/// An instance as `common/vertex.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct GpuInstance {
    /// `first_joint` and `decal_range` are indices into the data texture.
    first_joint: u32,
    decal_range: [u32; 2],
    dye: Vec3,
}

/// The vertex buffers of a pipeline that draws meshes.
pub(super) const MESH_BUFFER_LAYOUTS: &[Option<wgpu::VertexBufferLayout>] = &[
    VERTEX_LAYOUT,
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<GpuInstance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![10 => Uint32, 11 => Uint32x2, 12 => Float32x3],
    }),
];

pub(crate) struct Draw<'a> {
    pub instance: &'a Instance,
    pub mesh: &'a GpuMesh,
    /// In world space.
    pub bounds: Aabb,
    pub(super) gpu_instance: GpuInstance,
}

impl Draw<'_> {
    pub(super) fn is_skinned(&self) -> bool {
        self.instance.pose().is_some()
    }

    pub(super) fn has_decals(&self) -> bool {
        self.gpu_instance.decal_range[0] < self.gpu_instance.decal_range[1]
    }
}

/// One frame's draws.
pub(crate) struct FrameDraws<'a> {
    pub draws: Vec<Draw<'a>>,
    /// Binds the data texture of joints and decals.
    pub bind_group: &'a wgpu::BindGroup,
}

impl<'a> FrameDraws<'a> {
    pub(super) fn iter_layer(&self, layer: Layer) -> impl Iterator<Item = &Draw<'a>> {
        self.draws.iter().filter(move |draw| draw.instance.layer == layer)
    }
}

pub(crate) struct DrawList {
    data_texture: DataTexture<Vec4>,
    bind_group: wgpu::BindGroup,
    /// `entries` and `joints` are scratch buffers, kept to reuse their allocations.
    entries: Vec<Vec4>,
    joints: Vec<Transform>,
}

impl DrawList {
    pub(super) fn new(gpu: &Gpu, capacity: usize) -> Self {
        let data_texture =
            DataTexture::new(gpu, "joints and blots", capacity, wgpu::TextureFormat::Rgba32Float);
        let bind_group = gpu.create_bind_group(
            &gpu.layouts.data_texture,
            [wgpu::BindingResource::TextureView(&data_texture.view)],
        );
        Self { data_texture, bind_group, entries: Vec::new(), joints: Vec::new() }
    }

    pub(super) fn texture(&self) -> &wgpu::Texture {
        self.data_texture.view.texture()
    }

    pub(super) fn build<'a>(
        &'a mut self,
        gpu: &Gpu,
        scene: &'a Scene,
        meshes: &'a MeshCache,
    ) -> FrameDraws<'a> {
        self.entries.clear();
        let draw = |instance: &'a Instance| {
            let (mesh, first_joint) = (meshes.get(&instance.model)?, self.entries.len() as u32);
            let bounds = self.add_joints(instance, mesh);
            let first_decal = self.entries.len() as u32;
            for decal in instance.decals.records().filter(|_| scene.gore == Gore::Full) {
                self.entries
                    .extend([decal.center.extend(decal.radius()), Vec4::splat(decal.wetness())]);
            }
            let decal_range = [first_decal, self.entries.len() as u32];
            Some(Draw {
                instance,
                mesh,
                bounds,
                gpu_instance: GpuInstance {
                    first_joint,
                    decal_range,
                    dye: instance.dye.to_shader_value(),
                },
            })
        };
        let draws = scene.instances.iter().filter_map(draw).collect();
        if self.data_texture.capacity() < self.entries.len() {
            let Self { data_texture, bind_group, .. } =
                Self::new(gpu, self.entries.len().next_power_of_two());
            (self.data_texture, self.bind_group) = (data_texture, bind_group);
        }
        self.data_texture.write(gpu, &self.entries);
        FrameDraws { draws, bind_group: &self.bind_group }
    }

    /// Appends three matrix rows per joint, or one matrix for a rigid instance. Returns the
    /// world-space bounds.
    fn add_joints(&mut self, instance: &Instance, mesh: &GpuMesh) -> Aabb {
        let rows = |transform: Transform| {
            let rows = transform.to_matrix().transpose();
            [rows.x_axis, rows.y_axis, rows.z_axis]
        };
        let pose = match &instance.placement {
            Placement::Skinned(pose) => pose,
            &Placement::Rigid(transform) => {
                self.entries.extend(rows(transform));
                return mesh.bounds.transformed(transform);
            }
        };
        pose.compute_world_transforms(&mut self.joints);
        let mut bounds = Aabb::EMPTY;
        for (joint, (&world, radius)) in self.joints.iter().zip(&mesh.joint_radii).enumerate() {
            self.entries.extend(rows(
                world * Transform::from_translation(-pose.skeleton().bind_position(joint)),
            ));
            bounds = radius.map_or(bounds, |radius| bounds.with_sphere(world.translation, radius));
        }
        bounds
    }
}
