#include "core/games/cobblemon/client/pose_rows.h"

#include "core/games/links/free_names.h"
#include "core/json/compose.h"

#include "core/games/cobblemon/lenient.h"
#include <algorithm>

namespace bestiary::cobblemon {
namespace {

using json::Pointer;
using json::quoted;

struct PoseRow {
    QString key;
    QString type;
    QString poseName;
    QStringList lenders; ///< The rows whose pose it shares while it has no clip, before the idle's.

    bool isBattle() const { return key == u"battle_idle"; }
    Situation situation() const {
        Situation situation = Situation::of(type);
        situation.inBattle = isBattle();
        return situation;
    }
};

struct NamedRow {
    QString key;
    QString curve; ///< Only a primary animation has one.
};

const QList<PoseRow> poseRows{{"idle", "STAND", "standing"},
                              {"walk", "WALK", "walking"},
                              {"swim", "SWIM", "swimming", {"walk"}},
                              {"float", "FLOAT", "floating", {"swim"}},
                              {"hover", "HOVER", "hovering", {"fly"}},
                              {"fly", "FLY", "flying", {"hover", "walk"}},
                              {"sleep", "SLEEP", "sleeping"},
                              {"shoulder_left", "SHOULDER_LEFT", "shoulder_left", {"shoulder_right"}},
                              {"shoulder_right", "SHOULDER_RIGHT", "shoulder_right", {"shoulder_left"}},
                              {"battle_idle", "STAND", "battle"}};

const QList<NamedRow> namedRows{{"cry"},
                                {"faint", "one"},
                                {"recoil"},
                                {"physical", "symmetrical_wide"},
                                {"special", "symmetrical_wide"},
                                {"status", "symmetrical_wide"}};

const QString blinkRow = "blink";

const PoseRow &poseRow(const QString &key) {
    return *std::ranges::find(poseRows, key, &PoseRow::key);
}

/// Of the rows that get a pose, the idle has it, or else the walk, or else the one whose type it lists first.
QString ownerOf(const Poser &poser, const PoserPose &pose) {
    const PoseRow *owner = nullptr;
    for (const PoseRow &row : poseRows) {
        if (poser.fitting(row.situation()) != &pose)
            continue;
        if (row.key == u"idle" || row.key == u"walk" || (row.isBattle() && pose.flags.value("isBattle")))
            return row.key;
        if (!owner || pose.types.indexOf(row.type) < pose.types.indexOf(owner->type))
            owner = &row;
    }
    return owner ? owner->key : QString();
}

const PoserPose *ownPose(const Poser &poser, const QString &row) {
    const PoserPose *pose = poser.fitting(poseRow(row).situation());
    return pose && ownerOf(poser, *pose) == row ? pose : nullptr;
}

/// The plain quirk of the idle that is called so, or else the first that comes often.
const Cue *blinkOf(const Poser &poser) {
    const PoserPose *idle = ownPose(poser, "idle");
    const Cue *found = nullptr;
    for (qsizetype index = 0; idle && index < idle->quirks.size(); ++index) {
        for (const Cue &cue : idle->quirks[index].cues) {
            const QString clip = cue.call.playsClips() ? cue.call.word(1) : QString();
            if (clip.contains(blinkRow, Qt::CaseInsensitive))
                return &cue;
            if (!found && !clip.isEmpty() && !clip.contains(u"quirk") && cue.call.arguments.size() == 2)
                found = &cue;
        }
    }
    return found;
}

/// Makes edits one after another, and reads the poser again after each.
class Writer {
public:
    Writer(const QByteArray &text, PoserSubject subject) : m_subject(std::move(subject)) { read(text); }

    void write(const StateClips &rows) {
        const auto differs = [&](const QString &key) {
            return rowsOf(m_poser, m_subject.group).value(key) != rows.value(key);
        };
        for (const PoseRow &row : poseRows) {
            if (differs(row.key) && rows.contains(row.key))
                givePose(row, RowClip::named(rows[row.key], m_subject.group));
            else if (differs(row.key))
                clearPose(row);
        }
        for (const NamedRow &row : namedRows) {
            if (differs(row.key))
                setNamed(row, rows.value(row.key));
        }
        if (differs(blinkRow))
            setBlink(rows.value(blinkRow));
    }

    const QList<json::Edit> &edits() const { return m_edits; }
    const QByteArray &text() const { return m_document.text; }

private:
    void read(const QByteArray &text) {
        m_document = json::Document::parse(text, json::Dialect::Gson);
        m_poser = Poser::read(m_document.root);
    }

    /// Whatever pointed into the poser is then stale.
    bool apply(const json::Edit &edit) {
        const auto text = json::edited(m_document, edit);
        m_edits << edit;
        if (text)
            read(*text);
        return bool(text);
    }

    bool dropType(const PoserPose &pose, const QString &type) {
        const Pointer at = pose.at();
        if (!flagIn(m_document.nearest(at)["allPoseTypes"], false))
            return apply(json::Remove{at / "poseTypes" / pose.types.indexOf(type)});
        QStringList others = poseTypes();
        others.removeAll(type);
        return apply(json::Set{at / "poseTypes", stringsOf(others)}) &&
               apply(json::Remove{at / "allPoseTypes"});
    }

    /// Takes a row's type from the poses that it only shares.
    void release(const PoseRow &row) {
        while (const PoserPose *shared = m_poser.fitting(row.situation())) {
            if (ownerOf(m_poser, *shared) == row.key || !dropType(*shared, row.type))
                break;
        }
        const PoserPose *battle = ownPose(m_poser, "battle_idle");
        if (battle && row.key != u"idle" && battle->types.contains(row.type))
            dropType(*battle, row.type);
    }

    QString lenderOf(const PoseRow &row) const {
        const auto lender = std::ranges::find_if(
            row.lenders, [&](const QString &key) { return ownPose(m_poser, key) != nullptr; });
        return lender == row.lenders.end() ? "idle" : *lender;
    }

    void lend(const QString &type, const QString &lender) {
        const PoserPose *pose = ownPose(m_poser, lender);
        if (pose && !m_poser.fitting(Situation::of(type)))
            apply(json::Set{pose->at() / "poseTypes" / "-", quoted(type)});
    }

    /// It looks about and blinks as the idle does, unless it sleeps.
    Members newPose(const PoseRow &row, const QStringList &types, const RowClip &clip) const {
        const PoserPose *idle = ownPose(m_poser, "idle");
        const bool isAwake = row.key != u"sleep";
        QStringList animations;
        for (const Cue &cue : idle &&isAwake ? idle->animations : QList<Cue>()) {
            if (cue.call.function == u"look")
                animations << cue.text;
        }
        animations << PoseCall::spelt("bedrock", clip.group, clip.clip);
        Members members{{"poseTypes", stringsOf(types)}};
        if (row.isBattle())
            members.emplaceBack("isBattle", "true");
        members.append({"animations", stringsOf(animations)});
        if (const Cue *blink = blinkOf(m_poser); blink && isAwake && blink->slot == Cue::Slot::Quirk)
            members.append({"quirks", stringsOf({blink->text})});
        return members;
    }

    void givePose(const PoseRow &row, const RowClip &clip) {
        if (!row.isBattle() && !ownPose(m_poser, row.key))
            release(row);
        if (const PoserPose *own = ownPose(m_poser, row.key)) {
            const Cue *cue = own->clipCue();
            apply(json::Set{cue ? cue->at : own->at() / "animations" / "-",
                            quoted(PoseCall::spelt("bedrock", clip.group, clip.clip))});
            return;
        }
        QStringList types{row.type};
        if (const PoserPose *shared = row.isBattle() ? m_poser.fitting(row.situation()) : nullptr) {
            types = shared->types;
            types.removeIf([](const QString &type) { return Situation::of(type).isMenu(); });
            apply(json::Set{shared->at() / "isBattle", "false"});
        }
        const QString name = freeName(row.poseName, [&](const QString &candidate) {
            return m_document.root["poses"].child(candidate) != nullptr;
        });
        apply(json::Set{{"poses", name}, objectOf(newPose(row, types, clip))});
        for (const PoseRow &other : poseRows) {
            if (other.isBattle() || ownPose(m_poser, other.key) || lenderOf(other) != row.key)
                continue;
            release(other);
            lend(other.type, row.key);
        }
    }

    /// Whether nothing would be lost with it but what the table shows.
    bool isOnlyARow(const PoserPose &pose) const {
        static const QStringList plainKeys{"poseTypes", "isBattle", "animations", "quirks"};
        const Cue *blink = blinkOf(m_poser);
        const auto isPlainKey = [](const json::Node &member) { return plainKeys.contains(member.key); };
        const auto isPlainCue = [](const Cue &cue) {
            return cue.call.playsClips() || cue.call.function == u"look";
        };
        const auto isBlink = [&](const Quirk &quirk) {
            return blink && quirk.cues.size() == 1 && quirk.cues[0].text == blink->text;
        };
        return std::ranges::all_of(m_document.nearest(pose.at()).children, isPlainKey) &&
               std::ranges::all_of(pose.animations, isPlainCue) && std::ranges::all_of(pose.quirks, isBlink);
    }

    void clearPose(const PoseRow &row) {
        const PoserPose *own = ownPose(m_poser, row.key);
        if (!own || !own->clipCue())
            return;
        if (row.key == u"idle" || !ownPose(m_poser, "idle") || !isOnlyARow(*own)) {
            apply(json::Remove{own->clipCue()->at});
            return;
        }
        const QStringList types = own->types;
        apply(json::Remove{own->at()});
        const PoserPose *idle = ownPose(m_poser, "idle");
        if (row.isBattle() && idle && idle->flags.contains("isBattle") && !m_poser.fitting(row.situation()))
            apply(json::Remove{idle->at() / "isBattle"});
        for (const QString &type : row.isBattle() ? QStringList() : types) {
            const auto heir = std::ranges::find(poseRows, type, &PoseRow::type);
            lend(type, heir == poseRows.end() ? "idle" : lenderOf(*heir));
        }
    }

    void setNamed(const NamedRow &row, const QString &name) {
        const Pointer at{"animations", row.key};
        if (name.isEmpty()) {
            apply(json::Remove{at, true});
            return;
        }
        const auto [group, clip] = RowClip::named(name, m_subject.group);
        const PoseCall old = m_poser.named.value(row.key).call;
        const QString call = old.role() == PoseCall::Role::OneOff ? old.playing(group, clip)
                             : row.curve.isEmpty() ? PoseCall::spelt("bedrock_stateful", group, clip)
                                                   : PoseCall::spelt("bedrock_primary", group, clip,
                                                                     {"q.curve('" + row.curve + "')"});
        apply(json::Set{at, quoted(call)});
    }

    void setBlink(const QString &name) {
        const RowClip wanted = RowClip::named(name, m_subject.group);
        const Cue *blink = blinkOf(m_poser);
        QList<json::Edit> edits;
        for (const PoserPose &pose : std::as_const(m_poser.poses)) {
            if (!blink && pose.types != QStringList{"SLEEP"})
                edits << json::Set{pose.at() / "quirks" / "-",
                                   quoted(PoseCall::spelt("bedrock_quirk", wanted.group, wanted.clip))};
            for (qsizetype index = 0; blink && index < pose.quirks.size(); ++index) {
                for (const Cue &cue : pose.quirks[index].cues) {
                    if (cue.call.group() != blink->call.group() || cue.call.clips() != blink->call.clips())
                        continue;
                    const QString call = cue.call.isOld
                                             ? PoseCall::spelt("bedrock_stateful", wanted.group, wanted.clip)
                                             : cue.call.playing(wanted.group, wanted.clip);
                    const bool isAlone = pose.quirks[index].cues.size() == 1;
                    const Pointer gone = !isAlone ? cue.at : cue.at.first(pose.quirks.size() == 1 ? 3 : 4);
                    edits.prepend(name.isEmpty() ? json::Edit(json::Remove{gone})
                                                 : json::Set{cue.at, quoted(call)});
                }
            }
        }
        for (const json::Edit &edit : std::as_const(edits))
            apply(edit);
    }

    PoserSubject m_subject;
    json::Document m_document;
    Poser m_poser;
    QList<json::Edit> m_edits;
};

} // namespace

RowClip RowClip::named(const QString &name, const QString &ownGroup) {
    return name.contains(u'/') ? RowClip{name.section(u'/', 0, 0), name.section(u'/', 1)}
                               : RowClip{ownGroup, name};
}

bool isPoseRow(const QString &row) {
    return std::ranges::count(poseRows, row, &PoseRow::key) > 0;
}

StateClips rowsByName(const QStringList &clips) {
    struct Names {
        QString row;
        QStringList customary;
        QStringList states; ///< As clipsByName() has them.
    };
    static const QList<Names> names{
        {"idle", {"ground_idle"}, {"idle", "hover", "swim"}},
        {"walk", {"ground_walk"}, {"walk", "run", "swim", "fly"}},
        {"swim", {"water_swim"}, {"swim"}},
        {"float", {"water_idle", "idle_water", "swim_idle", "float", "floating", "surfacewater_idle"}},
        {"hover", {"air_idle"}, {"hover"}},
        {"fly", {"air_fly"}, {"fly"}},
        {"sleep", {"sleep", "ground_sleep"}, {"sleep"}},
        {"shoulder_left", {"shoulder_left"}},
        {"shoulder_right", {"shoulder_right"}},
        {"battle_idle", {"battle_idle", "idle_battle", "battle", "combat_idle"}},
        {"cry", {"cry"}, {"roar"}},
        {"faint", {"faint"}, {"death"}},
        {"recoil", {"recoil"}, {"hurt"}},
        {"physical", {"physical"}, {"attack"}},
        {"special", {"special", "special_attack"}},
        {"status", {"status"}},
        {blinkRow, {"blink", "blinking", "eye_blink", "eyes_blink"}}};
    QStringList ordinary = clips;
    ordinary.removeIf([](const QString &clip) {
        return std::ranges::any_of(
            QStringList{"/", "battle", "combat", "shoulder", "ride", "special"},
            [&](const QString &word) { return clip.contains(word, Qt::CaseInsensitive); });
    });
    const StateClips states = clipsByName(ordinary);
    StateClips rows;
    for (const Names &one : names) {
        QStringList found;
        for (const QString &name : one.customary) {
            const auto clip = std::ranges::find_if(
                clips, [&](const QString &other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
            found << (clip == clips.end() ? QString() : *clip);
        }
        for (const QString &state : one.states)
            found << states.value(state);
        found.removeAll(QString());
        if (!found.isEmpty())
            rows.insert(one.row, found.first());
    }
    return rows;
}

bool isTable(const Poser &poser) {
    const auto isPlain = [](const Cue &cue) {
        return cue.slot == Cue::Slot::Pose && !cue.call.function.isEmpty() &&
               (!cue.call.playsClips() || !cue.call.word(1).isEmpty());
    };
    const auto playsClip = [](const Cue &cue) { return cue.call.playsClips(); };
    return std::ranges::all_of(poser.poses, [&](const PoserPose &pose) {
        return pose.conditions.isEmpty() && std::ranges::all_of(pose.animations, isPlain) &&
               std::ranges::count_if(pose.animations, playsClip) <= 1;
    });
}

StateClips rowsOf(const Poser &poser, const QString &group) {
    StateClips rows;
    const auto take = [&](const QString &row, const Cue *cue) {
        if (const QString clip = cue ? cue->call.clips().value(0) : QString(); !clip.isEmpty())
            rows.insert(row, RowClip{cue->call.group(), clip}.name(group));
    };
    for (const PoseRow &row : poseRows) {
        if (const PoserPose *pose = ownPose(poser, row.key))
            take(row.key, pose->clipCue());
    }
    for (const NamedRow &row : namedRows) {
        if (const auto cue = poser.named.constFind(row.key); cue != poser.named.cend())
            take(row.key, &*cue);
    }
    take(blinkRow, blinkOf(poser));
    return rows;
}

QString rowAt(const Poser &poser, const Pointer &place) {
    const QStringList &tokens = place.tokens();
    if (tokens.value(0) == u"animations")
        return tokens.value(1);
    if (const Cue *blink = blinkOf(poser); blink && blink->at.contains(place))
        return blinkRow;
    const auto pose = std::ranges::find(poser.poses, tokens.value(1), &PoserPose::name);
    return tokens.value(0) != u"poses" || pose == poser.poses.end() ? QString() : ownerOf(poser, *pose);
}

QList<json::Edit> rowEdits(const QByteArray &text, const PoserSubject &subject, const StateClips &rows) {
    Writer writer(text, subject);
    writer.write(rows);
    return writer.edits();
}

QByteArray newPoser(const PoserSubject &subject, const StateClips &rows) {
    QStringList types = poseTypes();
    types.removeAll("OPEN");
    const bool looks = !subject.head.isEmpty() && !subject.head.contains(u'\'');
    const QStringList animations = looks ? QStringList{"q.look('" + subject.head + "')"} : QStringList();
    const QByteArray standing =
        objectOf({{"poseTypes", stringsOf(types)}, {"animations", stringsOf(animations)}});
    Writer writer(
        objectOf({{"rootBone", quoted(subject.rootBone)}, {"poses", objectOf({{"standing", standing}})}}),
        subject);
    writer.write(rows);
    return writer.text();
}

} // namespace bestiary::cobblemon
