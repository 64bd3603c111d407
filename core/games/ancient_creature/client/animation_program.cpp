#include "core/games/ancient_creature/client/animation_program.h"

#include "core/games/ancient_creature/client/client_files.h"
#include "core/games/ancient_creature/client/file_rules.h"
#include "core/games/common/client_entity/client_entity.h"

#include <algorithm>

namespace bestiary::ancient_creature {
namespace {

using client::Kind;
using client::StateMachine;
using json::Node;

/// The mod also refuses a name outside its scopes.
Result<molang::Expression> compile(const QString &source) {
    const Result<molang::Expression> compiled = client::compileStatements(source);
    const auto parses = [](const molang::Use &use) { return grammar().parses(use); };
    return !compiled || std::ranges::all_of(compiled->uses(), parses) ? compiled : Failure();
}

/// The controllers of a file that survive loading, by identifier in lower case. The first is also under the
/// empty name, for settings that name only the file.
using Machines = QHash<QString, StateMachine>;

Machines readMachines(const Node &root) {
    Machines machines;
    if (root.child("states")) {
        if (const auto machine = StateMachine::read(root, compile, "idle"))
            machines.insert({}, *machine);
        return machines;
    }
    const std::vector<Node> &controllers = root["animation_controllers"].children;
    if (std::ranges::any_of(controllers,
                            [](const Node &one) { return StateMachine::isMalformed(one, compile); }))
        return {};
    for (const Node &controller : controllers) {
        const auto machine = StateMachine::read(controller, compile);
        if (machine)
            machines.insert(controller.key.toLower(), *machine);
        if (machine && !machines.contains({}))
            machines.insert({}, *machine);
    }
    return machines;
}

class Loader {
public:
    explicit Loader(const Subject &subject)
        : m_files(subject.files), m_resources(subject.files, subject.creature.pack), m_client(subject) {}

    LoadedProgram load() {
        if (m_client.isFormat1)
            loadSettings();
        else if (!m_client.entity.file.isEmpty())
            loadEntity();
        return m_loaded;
    }

private:
    /// Format 1 runs its one controller, which knows clips by the last part of their names.
    void loadSettings() {
        const Node &settings = m_client.settings->root;
        for (const Clip &clip : clipsIn(m_resources.fileOf(Kind::Animation, settings["animations"].string))) {
            m_program.clips.insert(clip.name.toLower(), clip.animation);
            m_program.clips.insert(clip.name.section(u'.', -1).toLower(), clip.animation);
        }
        m_loaded.tipsOverWhenDead = !m_program.clips.contains("death");
        if (const Node &controller = settings["controller"]; controller.isString()) {
            m_program.animate << client::WeightedName{controller.string};
            addController(controller.string, controller.string);
        }
    }

    void loadEntity() {
        const auto document = m_files.json(m_client.entity.file);
        const Node &scripts = client::descriptionIn(document->root)["scripts"];
        m_program.initialize = client::readScript(scripts["initialize"], compile);
        m_program.preAnimation = client::readScript(scripts["pre_animation"], compile);
        m_program.animate = client::readWeightedNames(scripts["animate"], compile);
        m_loaded.tipsOverWhenDead = !m_client.entity.animations.contains("death");
        for (const client::WeightedName &item : std::as_const(m_program.animate)) {
            if (client::isController(targetOf(item.name)))
                addController(item.name, targetOf(item.name));
            else
                addClip(item.name);
        }
    }

    /// A full identifier works in place of a short name.
    QString targetOf(const QString &name) const {
        return m_client.entity.animations.value(name, {name}).target;
    }

    QList<Clip> clipsIn(const QString &file) const {
        return file.isEmpty() ? QList<Clip>() : m_resources.clips(file, m_client.axes())->valueOr({});
    }

    void addClip(const QString &name) {
        const QString target = targetOf(name);
        if (m_client.isFormat1 || m_program.clips.contains(name) || client::isController(target))
            return;
        for (const Clip &clip : clipsIn(m_resources.fileOf(Kind::Animation, target))) {
            if (clip.name.compare(target, Qt::CaseInsensitive) == 0)
                m_program.clips.insert(name, clip.animation);
        }
    }

    void addController(const QString &name, const QString &target) {
        if (m_program.controllers.contains(name))
            return;
        const QString file = m_resources.fileOf(Kind::AnimationController, target);
        if (file.isEmpty()) {
            m_loaded.faults << Text::tr("The controller “%1” is not in this pack.").arg(target);
            return;
        }
        const auto machines = m_files.remembered<Machines>(
            file, [&](const Snapshot &files) { return readMachines(files.json(file)->root); });
        const auto found = machines->find(client::isController(target) ? target.toLower() : QString());
        if (found == machines->end()) {
            m_loaded.faults << Text::tr("The game drops the controller “%1”, because of a mistake in %2.")
                                   .arg(name)
                                   .arg(fileNameOf(file));
            return;
        }
        m_program.controllers.insert(name, {name, *found});
        for (const StateMachine::State &state : found->states) {
            for (const client::WeightedName &item : state.animations)
                addClip(item.name);
        }
    }

    const Snapshot &m_files;
    Resources m_resources;
    ClientFiles m_client;
    LoadedProgram m_loaded;
    client::AnimationProgram &m_program = m_loaded.program;
};

} // namespace

LoadedProgram loadProgram(const Subject &subject) {
    return Loader(subject).load();
}

} // namespace bestiary::ancient_creature
