#include "core/games/cobblemon/client/menus.h"

#include "core/games/cobblemon/client/own_looks.h"
#include "core/games/cobblemon/client/poser_runner.h"
#include "core/games/common/steps.h"
#include "core/games/links/view.h"
#include "core/json/compose.h"
#include "core/model/fitting/fit.h"
#include "core/model/fitting/measure.h"

#include "core/games/cobblemon/lenient.h"
#include <algorithm>
#include <cmath>

namespace bestiary::cobblemon {
namespace {

using json::Pointer;

const QString portrait = "portrait";
const QString profile = "profile";

/// A poser's scale and translation for one kind of picture. The translation's depth changes nothing.
struct Framing {
    double scale = 1;
    QPointF translation;

    static Framing in(const Rig &rig, const QString &picture) {
        static constexpr double largest = 1e4;
        const auto document = clientDocument(rig.subject().files, rig.poserFile);
        const auto number = [](const json::Node &value, double fallback) {
            return std::clamp(numberIn(value, fallback), -largest, largest);
        };
        const json::Node &list = document->root[picture + "Translation"];
        return {number(document->root[picture + "Scale"], 1), {number(list["0"], 0), number(list["1"], 0)}};
    }
};

/// Only the numbers that differ are written, so that the rest keeps its spelling and comments.
ChangeSet writing(const Rig &rig, const QString &picture, const Framing &framing) {
    const auto document = clientDocument(rig.subject().files, rig.poserFile);
    const auto spelt = [](double number) { return formatNumber(number, 3).toLatin1(); };
    ChangeSet result;
    const auto set = [&](const Pointer &at, const QByteArray &value) {
        result.changes << Change{rig.poserFile, json::Set{at, value}, &poserSchema().root()};
    };
    const auto setNumber = [&](const Pointer &at, double number) {
        const json::Node *old = document->root.find(at);
        if (!old || !old->isNumber() || spelt(old->number) != spelt(number))
            set(at, spelt(number));
    };
    setNumber({picture + "Scale"}, framing.scale);
    const Pointer list{picture + "Translation"};
    if (const json::Node &old = document->root[list.last()]; !old.isArray() || old.children.size() < 3) {
        set(list, '[' + spelt(framing.translation.x()) + ", " + spelt(framing.translation.y()) + ", 0]");
        return result;
    }
    setNumber(list / "0", framing.translation.x());
    setNumber(list / "1", framing.translation.y());
    return result;
}

Text whyNotFramed(const Rig &rig) {
    if (rig.hasModsPoser())
        return Text::tr("Its poser is the mod's own and not at hand, so this framing is a guess.");
    if (rig.poserFile.isEmpty())
        return Text::tr("It has no poser, so the mod draws a substitute doll.");
    return clientDocument(rig.subject().files, rig.poserFile)->error
               ? Text::tr("%1 cannot be read.").arg(fileNameOf(rig.poserFile))
               : Text();
}

/// The bones that a portrait is to show; none where no head can be told.
QStringList headOf(const Rig &rig, const Figure &figure, const Blend &pose) {
    const GeometryFacts geometry = rig.geometry();
    const Parts parts(geometry, rig.rootIn(geometry));
    QString head = parts.has("head") ? "head" : headAmong(parts.names());
    if (const auto fit = head.isEmpty() ? fitHitbox(figure, pose) : std::nullopt; fit && fit->headIsCertain)
        head = fit->headBone;
    return parts.family(head);
}

/// Where one of the mod's screens draws a Pokémon, in interface pixels from the top left of the box.
struct Window {
    QString id;
    Text title;
    QString picture;
    double side = 0;
    double pixelsPerUnit = 0;
    QPointF origin;
};

class PoserFrame final : public MenuFrame {
public:
    explicit PoserFrame(Window window) : m_window(std::move(window)) {}

    QString id() const override { return m_window.id; }
    Text title() const override { return m_window.title; }
    bool followsPreview() const override { return true; }

    MenuPicture picture(const Subject &subject, const Preview &preview, const Figure &figure) const override {
        const Rig rig(subject, preview);
        MenuPicture shown = pictureOf(rig, figure, Framing::in(rig, m_window.picture));
        shown.whyFixed = whyNotFramed(rig);
        if (const auto guess = rig.hasModsPoser() ? autoFramed(rig, figure) : std::nullopt)
            shown.actor.placement = placement(rig, *guess);
        return shown;
    }

    ChangeSet moved(const Subject &start, const Preview &preview, const MenuMove &move) const override {
        Framing framing = Framing::in(Rig(start, preview), m_window.picture);
        if (move.kind != MenuMove::Kind::Zoom) {
            framing.translation += move.by / m_window.pixelsPerUnit;
            return storing(Text::tr("Move the picture"), start.creature, preview, framing);
        }
        // What is in the middle of the box stays there.
        const double scale = std::clamp(framing.scale * move.factor, 0.01, 100.0);
        const double factor = framing.scale > 0 ? scale / framing.scale : 1;
        const QPointF middle =
            (QPointF(m_window.side, m_window.side) / 2 - m_window.origin) / m_window.pixelsPerUnit;
        return storing(Text::tr("Zoom the picture"), start.creature, preview,
                       {scale, middle + (framing.translation - middle) * factor});
    }

    ChangeSet fitted(const Subject &subject, const Preview &preview) const override {
        const Rig rig(subject, preview);
        const auto framing = autoFramed(rig, appearance().look(subject, preview).figure);
        if (!framing)
            return ChangeSet::refused(Text::tr("There is no model to frame."));
        const Text why = whyNotFramed(rig);
        return why.isEmpty() ? storing(Text::tr("Auto-frame"), subject.creature, preview, *framing)
                             : ChangeSet::refused(why);
    }

private:
    bool isPortrait() const { return m_window.picture == portrait; }

    /// From the figure's frame to the mod's own, which has Y down and Z away, before scale and translation.
    QMatrix4x4 turned(const Rig &rig) const {
        constexpr float feet = 1.5F;
        const float pivot = rig.species.version() == u"1.6" ? 0 : feet;
        QMatrix4x4 matrix;
        matrix.translate(0, pivot, 0);
        if (isPortrait()) {
            matrix.rotate(-32, 0, 1, 0);
            matrix.rotate(5, 1, 0, 0);
        } else {
            matrix.rotate(13, 1, 0, 0);
            matrix.rotate(-35, 0, 1, 0);
        }
        matrix.translate(0, feet - pivot, 0);
        matrix.scale(-1, -1, 1);
        matrix.scale(float(1 / scaleOf(rig.species, rig.outfit.form))); // Menus ignore `baseScale`.
        return matrix;
    }

    QMatrix4x4 placement(const Rig &rig, const Framing &framing) const {
        const QPointF offset = m_window.origin + framing.translation * m_window.pixelsPerUnit -
                               QPointF(m_window.side, m_window.side) / 2;
        QMatrix4x4 matrix;
        matrix.scale(1, -1, -1);
        matrix.translate(float(offset.x()), float(offset.y()), 0);
        matrix.scale(float(m_window.pixelsPerUnit * framing.scale));
        return matrix * turned(rig);
    }

    Blend poseOf(const Rig &rig) const {
        return LoadedPoser(rig).still(Situation::of(m_window.picture.toUpper(), rig.outfit.aspects));
    }

    MenuPicture pictureOf(const Rig &rig, const Figure &figure, const Framing &framing) const {
        return {.size = {m_window.side, m_window.side},
                .actor = {.figure = figure, .pose = poseOf(rig), .placement = placement(rig, framing)},
                .turns = false,
                .isCloseUp = isPortrait()};
    }

    /// The sizes and places are the medians of the mod's own posers.
    std::optional<Framing> autoFramed(const Rig &rig, const Figure &figure) const {
        if (!figure.model)
            return std::nullopt;
        const Actor actor{.figure = figure, .pose = poseOf(rig), .placement = turned(rig)};
        const Measurement measured = measure(actor.placedFigure(), actor.pose);
        Box box;
        for (const QString &bone : isPortrait() ? headOf(rig, figure, actor.pose) : QStringList())
            box.include(measured.bones.value(bone));
        if (box.isEmpty())
            box = measured.bounds;
        const double extent = box.isEmpty() ? 0 : std::max(box.size().x(), box.size().y());
        if (!(extent > 1e-3) || !std::isfinite(extent))
            return std::nullopt;
        const double scale = (isPortrait() ? 1.77 : 1.38) / extent;
        const QVector3D center = box.center();
        return Framing{scale, isPortrait() ? QPointF(-0.04 - scale * center.x(), 0.86 - scale * center.y())
                                           : QPointF(-scale * center.x(), 1.79 - scale * box.max.y())};
    }

    /// The poser is looked up when the step is taken, since an earlier step of a drag may have copied it.
    ChangeSet storing(const Text &label, const Creature &creature, const Preview &preview,
                      const Framing &framing) const {
        const auto write = [preview, framing, which = m_window.picture](const Subject &now) {
            const Rig rig(now, preview);
            const Text why = whyNotFramed(rig);
            return why.isEmpty() ? writing(rig, which, framing) : ChangeSet::refused(why);
        };
        return {label, {afterwards(creature, [write, preview](const Subject &now) {
                    return inOwnLooks(now, write, preview);
                })}};
    }

    Window m_window;
};

class FramingView final : public DerivedView {
public:
    FramingView(const Values &species, const Field &field)
        : DerivedView(species, field), m_file(Rig(m_subject).poserFile) {}

    bool applies() const override { return !m_file.isEmpty(); }

    std::optional<Pointer> placeOf(const Diagnostic &problem) const override {
        const bool isShown = problem.file == m_file && field().named(problem.pointer.tokens().value(0));
        return isShown ? std::optional(problem.pointer) : std::nullopt;
    }

private:
    QByteArray text() const override {
        const auto poser = clientDocument(m_subject.files, m_file);
        const auto spelt = [](const json::Node &value) {
            return formatNumber(numberIn(value, 0), 9).toLatin1();
        };
        Members members;
        for (const Field *member : field().fields) {
            const json::Node &value = poser->root[member->key];
            QByteArrayList numbers;
            for (const json::Node &number : value.children)
                numbers << spelt(number);
            if (value.kind != json::Kind::Null)
                members.append({member->key, value.isScalar() ? spelt(value) : arrayOf(numbers)});
        }
        return objectOf(members);
    }

    ChangeSet set(const Pointer &inside, const json::Document &value) const override {
        return inside.isRoot() ? onlyInParts() : editing(json::Set{inside, value.text});
    }

    ChangeSet remove(const Pointer &inside) const override {
        return inside.depth() == 1 ? editing(json::Remove{inside}) : DerivedView::remove(inside);
    }

    ChangeSet editing(const json::Edit &edit) const {
        return inOwnLooks(m_subject, [edit](const Subject &now) {
            return ChangeSet{{}, {{Rig(now).poserFile, edit, &poserSchema().root()}}};
        });
    }

    QString m_file;
};

} // namespace

QList<const MenuFrame *> menuFrames() {
    static const PoserFrame party({portrait, Text::tr("Party slot"), portrait, 21, 13, {9.5, -2.222}});
    static const PoserFrame battle({{}, Text::tr("Battle tile"), portrait, 28, 18, {14, -3}});
    static const PoserFrame summary(
        {profile, Text::tr("Summary", "a Pokémon's screen"), profile, 66, 40, {33, -10}});
    return {&party, &battle, &summary};
}

ChangeSet framingInAllMenus(const Subject &subject) {
    ChangeSet result{Text::tr("Auto-frame")};
    for (const MenuFrame *frame : menuFrames()) {
        if (!frame->id().isEmpty())
            result.changes += frame->fitted(subject, {}).changes;
    }
    return result;
}

std::unique_ptr<View> framingView(const Values &species, const Field &field) {
    return std::make_unique<FramingView>(species, field);
}

} // namespace bestiary::cobblemon
