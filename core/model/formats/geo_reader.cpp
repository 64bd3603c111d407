#include "core/base/limits.h"
#include "core/model/formats/geo_shapes.h"
#include "core/model/formats/geo_sources.h"
#include "core/model/formats/reading.h"

#include <list>

namespace bestiary {
namespace {

struct Geometry {
    QString identifier;
    QString parent; ///< The legacy geometry that it extends.
    JsonValue json;
    bool legacy = false;
};

std::vector<Geometry> geometriesIn(const JsonValue &root) {
    std::vector<Geometry> all;
    for (const JsonValue &json : root["minecraft:geometry"].items())
        all.push_back({.identifier = json["description"]["identifier"].string(), .json = json});
    for (const JsonValue &json : root.members()) {
        if (const QString key = json.key(); key.startsWith("geometry.", Qt::CaseInsensitive)) {
            const qsizetype colon = key.indexOf(":geometry.", 0, Qt::CaseInsensitive);
            all.push_back({key.left(colon), colon < 0 ? QString() : key.mid(colon + 1), json, true});
        }
    }
    return all;
}

std::optional<Geometry> findGeometry(const std::vector<Geometry> &all, const QString &identifier) {
    const auto found = std::ranges::find_if(all, [&](const Geometry &geometry) {
        return identifier.compare(geometry.identifier, Qt::CaseInsensitive) == 0 ||
               identifier.compare(geometry.json.key(), Qt::CaseInsensitive) == 0;
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

class GeoReader {
public:
    GeoReader(const ReadFile &read, const ReadOptions &options) : m_read(read), m_options(options) {}

    Model read(const std::vector<Geometry> &inFile, const Geometry &chosen, const GeoVisitor &visit) {
        m_uvSize = QVector2D(1, 1) * float(chosen.legacy ? 64 : m_options.defaultUvSize);
        for (const Geometry &geometry : ancestry(inFile, chosen))
            merge(geometry);
        if (m_sources.empty() && !m_warnings.isEmpty())
            refuse(m_warnings.first());
        m_builder.expectCubes(m_cubes);
        addBonesParentsFirst(chosen.legacy);
        Model model = m_builder.finish();
        model.identifier = chosen.identifier;
        model.warnings << m_warnings;
        model.textureSize = m_declaredSize;
        if (visit)
            visit(m_sources, m_uvSize);
        return model;
    }

private:
    /// `geometry` and those that it extends, the oldest first.
    std::list<Geometry> ancestry(std::vector<Geometry> known, const Geometry &geometry) {
        std::list<Geometry> chain{geometry};
        while (!chain.front().parent.isEmpty()) {
            const QString wanted = chain.front().parent;
            if (chain.size() > limits::nesting)
                refuse(Text::tr("“%1” extends itself, or more than %2 other geometries.")
                           .arg(geometry.identifier)
                           .arg(limits::nesting));
            if (!findGeometry(known, wanted))
                std::ranges::copy(geometriesBeside(wanted), std::back_inserter(known));
            const std::optional<Geometry> parent = findGeometry(known, wanted);
            if (!parent) {
                m_warnings << Text::tr("“%1” extends “%2”, which was not found.")
                                  .arg(chain.front().identifier)
                                  .arg(wanted);
                break;
            }
            chain.push_front(*parent);
        }
        return chain;
    }

    std::vector<Geometry> geometriesBeside(const QString &identifier) {
        const QString path = m_options.fileOfGeometry ? m_options.fileOfGeometry(identifier) : QString();
        if (path.isEmpty())
            return {};
        return orRefuse(readWith(cleanedPath(path), m_read, [&](const QByteArray &bytes) {
            return geometriesIn(m_otherFiles.emplace_back(bytes).root());
        }));
    }

    void merge(const Geometry &geometry) {
        for (int axis = 0; axis < 2; ++axis) {
            const JsonValue side =
                geometry.legacy
                    ? geometry.json[axis == 0 ? "texturewidth" : "textureheight"]
                    : geometry.json["description"][axis == 0 ? "texture_width" : "texture_height"];
            if (side.number() < 1)
                continue;
            m_uvSize[axis] = side.number();
            (axis == 0 ? m_declaredSize.rwidth() : m_declaredSize.rheight()) =
                int(std::min(side.number(), 1e6F));
        }
        const size_t inherited = m_sources.size();
        for (const JsonValue &json : geometry.json["bones"].items()) {
            const QString name = json["name"].string();
            if (const JsonValue cubes = json["cubes"]; cubes.isArray())
                m_cubes += cubes.items().size();
            const size_t namesake = m_sourceByName.value(name.toLower(), m_sources.size());
            if (namesake < inherited) {
                m_sources[namesake].versions.push_back(json);
            } else {
                m_sourceByName.insert(name.toLower(), namesake);
                m_sources.push_back({name, {json}});
            }
        }
    }

    void addBonesParentsFirst(bool legacy) {
        constexpr int unseen = -2;
        constexpr int waiting = -3;
        const Text place = Text::tr("bone “%1”");
        const size_t none = m_sources.size();
        std::vector<int> added(m_sources.size(), unseen);
        added.push_back(-1); // What `none` gives.
        for (size_t start = 0; start < m_sources.size(); ++start) {
            std::vector<size_t> line;
            size_t at = start;
            while (added[at] == unseen) {
                added[at] = waiting;
                line.push_back(at);
                const QString parent = m_sources[at]["parent"].string().toLower();
                const size_t next = parent.isEmpty() ? none : m_sourceByName.value(parent, none);
                if (next == none && !parent.isEmpty() && !legacy)
                    m_warnings
                        << Text::tr("Bone “%1” has the parent “%2”, which does not exist, so it moves alone.")
                               .arg(m_sources[at].name)
                               .arg(m_sources[at]["parent"].string());
                // Bedrock's own legacy pufferfish has a root that names itself as its parent.
                at = legacy && next == at ? none : next;
            }
            if (added[at] == waiting)
                refuse(Text::tr("Bone “%1” is its own ancestor: its parents form a loop.")
                           .arg(m_sources[at].name));
            for (int parent = added[at]; !line.empty(); line.pop_back()) {
                const BoneSource &source = m_sources[line.back()];
                parent = within(place, source.name, [&] { return addBone(source, parent); });
                added[line.back()] = parent;
            }
        }
    }

    int addBone(const BoneSource &source, int parent) {
        GeoSetting setting{.options = m_options, .uvSize = m_uvSize};
        setting.pivot = setting.point(source["pivot"].vector3());
        setting.bindRotation = setting.angles(source["bind_pose_rotation"].vector3());
        if (m_options.bonesDressCubes) {
            setting.inflate = source["inflate"].number();
            setting.mirror = source["mirror"].boolean();
        }
        setting.bone = m_builder.addBone({.name = source.name,
                                          .parent = parent,
                                          .pivot = setting.pivot / unitsPerBlock,
                                          .rotation = setting.angles(source["rotation"].vector3())});
        for (const JsonValue &locator : source["locators"].members()) {
            const QVector3D offset = (locator.isObject() ? locator["offset"] : locator).vector3();
            m_builder.addLocator({locator.key(), setting.bone, setting.point(offset) / unitsPerBlock});
        }
        if (!source.isDrawn())
            return setting.bone;
        for (const JsonValue &cube : source.cubes())
            m_builder.addCube(setting.bone, readGeoCube(cube, setting));
        addGeoMesh(source["poly_mesh"], setting, m_builder);
        return setting.bone;
    }

    const ReadFile &m_read;
    const ReadOptions &m_options;
    std::list<JsonFile> m_otherFiles;
    std::vector<BoneSource> m_sources;
    QHash<QString, size_t> m_sourceByName; ///< In lower case; the first of each name.
    size_t m_cubes = 0;                    ///< At most.
    QVector2D m_uvSize;
    QSize m_declaredSize;
    QList<Text> m_warnings;
    ModelBuilder m_builder;
};

QStringList identifiersOf(const std::vector<Geometry> &all) {
    QStringList identifiers;
    for (const Geometry &geometry : all)
        identifiers << geometry.identifier;
    return identifiers;
}

} // namespace

JsonValue BoneSource::operator[](std::string_view key) const {
    for (auto version = versions.rbegin(); version != versions.rend(); ++version) {
        if (const JsonValue value = (*version)[key]; value.exists())
            return value;
    }
    return {};
}

std::vector<JsonValue> BoneSource::cubes() const {
    std::vector<JsonValue> all;
    if (!isDrawn())
        return all;
    for (const JsonValue &version : versions) {
        std::vector<JsonValue> own = version["cubes"].items();
        if (version["reset"].boolean() || all.empty())
            all = std::move(own);
        else
            all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

Model readGeo(const JsonValue &root, const ReadFile &read, const ReadOptions &options) {
    return readGeoShowingSources(root, read, options, {});
}

Model readGeoShowingSources(const JsonValue &root, const ReadFile &read, const ReadOptions &options,
                            const GeoVisitor &visit) {
    const std::vector<Geometry> all = geometriesIn(root);
    if (all.empty())
        refuse(Text::tr("There is no geometry in it. Export the model from Blockbench as a .geo.json."));
    const std::optional<Geometry> chosen =
        options.geometry.isEmpty() ? all.front() : findGeometry(all, options.geometry);
    if (!chosen)
        refuse(Text::tr("There is no geometry “%1” in it. It has: %2.")
                   .arg(options.geometry)
                   .arg(identifiersOf(all).mid(0, 12).join(", ")));
    return GeoReader(read, options).read(all, *chosen, visit);
}

JsonValue firstGeometry(const JsonValue &root) {
    return geometriesIn(root).front().json;
}

QStringList geometryIdentifiers(const QByteArray &bytes) {
    try {
        return identifiersOf(geometriesIn(JsonFile(bytes).root()));
    } catch (const Failure &) {
        return {};
    }
}

} // namespace bestiary
