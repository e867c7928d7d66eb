use super::*;

fn create_scene(ids: &[InstanceId]) -> Scene {
    let model = Arc::new(Model::create_ground_plane(1.0, Vec3::ONE));
    let instances = ids.iter().map(|&id| Instance::rigid(id, &model, Transform::IDENTITY));
    Scene { instances: instances.collect(), ..Scene::default() }
}

#[test]
fn scene_moves_to_another_thread() {
    let scene = create_scene(&[InstanceId::singleton("ground")]);
    assert_eq!(std::thread::spawn(move || scene.instances.len()).join().ok(), Some(1));
}

#[test]
fn ids_differ_by_category_index_and_child_index() {
    let id = InstanceId::new("body", 0);
    let ids = [id, InstanceId::new("prop", 0), InstanceId::new("body", 1), id.with_child_index(0)];
    assert_eq!(create_scene(&ids).find_duplicate_id(), None);
    assert_eq!(id.with_child_index(0).to_parent(), id);
}

#[test]
fn duplicate_id_is_found() {
    let [first, second] = [0, 1].map(|index| InstanceId::new("prop", index));
    assert_eq!(create_scene(&[first, second, first]).find_duplicate_id(), Some(first));
}
