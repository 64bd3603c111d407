#include "core/games/ancient_creature/client/journal.h"

#include "core/games/ancient_creature/internal.h"
#include "core/games/common/steps.h"
#include "core/model/fitting/menu_fit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bestiary::ancient_creature {
namespace {

using json::Pointer;
using Triple = std::array<double, 3>;

// The journal has 265 by 104 interface pixels for the picture, and keeps one clear on each side.
constexpr QSizeF boxSize(263, 102);
constexpr double pixelsPerScale = 104.0 / 68;

const Pointer gui{"@client", "gui"};

double rounded(double number, double steps) {
    return std::round(number * steps) / steps + 0.0; // The sum turns -0 into 0.
}

double validScale(double scale) {
    return std::clamp(rounded(scale, 100), 0.01, 512.0);
}

QByteArray spelt(double number) {
    return formatNumber(number).toLatin1();
}

QByteArray spelt(const Triple &numbers) {
    return '[' + spelt(numbers[0]) + ", " + spelt(numbers[1]) + ", " + spelt(numbers[2]) + ']';
}

Triple tripleOf(const json::Node &list) {
    Triple numbers{};
    for (size_t axis = 0; axis < std::min(numbers.size(), size_t(list.children.size())); ++axis)
        numbers.at(axis) = list.children[axis].number;
    return numbers;
}

/// The `gui` block.
struct Framing {
    explicit Framing(const Subject &subject) {
        const auto values = subject.game().values(subject);
        scale = values->at(gui / "scale").node().number;
        translation = tripleOf(values->at(gui / "translation").node());
        rotation = tripleOf(values->at(gui / "rotation").node());
    }

    /// The game's screen has Y down and Z away, and it turns the model upright before these angles apply.
    /// At no angle the creature faces away.
    QMatrix4x4 placement() const {
        QMatrix4x4 matrix;
        matrix.scale(float(scale * pixelsPerScale));
        matrix.translate(float(translation[0]), float(-translation[1]), float(-translation[2]));
        matrix.rotate(float(-rotation[0]), 1, 0, 0);
        matrix.rotate(float(rotation[1]), 0, 1, 0);
        matrix.rotate(float(-rotation[2]), 0, 0, 1);
        return matrix;
    }

    MenuPicture picture(const Figure &figure) const {
        return {boxSize, {.figure = figure, .pose = idleMoment(figure.clips), .placement = placement()}};
    }

    void shift(const QPointF &pixels) {
        const double pixelsPerBlock = validScale(scale) * pixelsPerScale;
        if (pixels.x() != 0)
            translation[0] = rounded(translation[0] + pixels.x() / pixelsPerBlock, 1000);
        if (pixels.y() != 0)
            translation[1] = rounded(translation[1] + pixels.y() / pixelsPerBlock, 1000);
    }

    void turn(const QPointF &degrees) {
        if (const double tilt = std::round(degrees.y()); tilt != 0)
            rotation[0] = rounded(std::remainder(rotation[0] - tilt, 360), 1000);
        if (const double yaw = rotation[1] + std::round(degrees.x()); yaw != rotation[1])
            rotation[1] = rounded(yaw - 360 * std::floor(yaw / 360), 1000);
    }

    double scale = 0;
    Triple translation{}; ///< In blocks.
    Triple rotation{};
};

std::optional<Framing> autoFramed(const Subject &subject) {
    Framing framing(subject);
    framing.scale = 1;
    framing.translation = {};
    const Figure figure = appearance().look(subject, {}).figure;
    const auto fit = fitInMenu(framing.picture(figure));
    if (!fit)
        return std::nullopt;
    framing.shift(fit->shift);
    framing.scale = validScale(fit->zoom);
    return framing;
}

/// Each assignment sees the files as the one before left them, since the first may create the settings.
Change later(const Creature &creature, const std::function<ChangeSet(const Values &)> &assignment) {
    return afterwards(creature,
                      [assignment](const Subject &now) { return assignment(*now.game().values(now)); });
}

Change settingScale(const Creature &creature, double scale) {
    return later(creature, [scale](const Values &values) {
        const Pointer address = gui / "scale";
        return values.at(address).node().number == scale ? ChangeSet() : values.assign(address, spelt(scale));
    });
}

/// Only the numbers that differ are written, so that the rest of the list keeps its spelling and comments.
QList<Change> settingList(const Creature &creature, const QString &key, const Triple &wanted) {
    QList<Change> changes;
    for (size_t axis = 0; axis < wanted.size(); ++axis) {
        changes << later(creature, [address = gui / key, wanted, axis](const Values &values) {
            const json::Node &list = values.at(address).node();
            if (!list.isArray() || size_t(list.children.size()) != wanted.size())
                return values.assign(address, spelt(wanted));
            return tripleOf(list).at(axis) == wanted.at(axis)
                       ? ChangeSet()
                       : values.assign(address / QString::number(axis), spelt(wanted.at(axis)));
        });
    }
    return changes;
}

class JournalFrame final : public MenuFrame {
public:
    Text title() const override { return Text::tr("Journal preview"); }

    MenuPicture picture(const Subject &subject, const Preview &, const Figure &figure) const override {
        return Framing(subject).picture(figure);
    }

    ChangeSet moved(const Subject &start, const Preview &, const MenuMove &move) const override {
        Framing framing(start);
        if (move.kind == MenuMove::Kind::Shift) {
            framing.shift(move.by);
            return {Text::tr("Move the picture"),
                    settingList(start.creature, "translation", framing.translation)};
        }
        if (move.kind == MenuMove::Kind::Turn) {
            framing.turn(move.by);
            return {Text::tr("Turn the picture"), settingList(start.creature, "rotation", framing.rotation)};
        }
        return {Text::tr("Zoom the picture"),
                {settingScale(start.creature, validScale(framing.scale * move.factor))}};
    }

    ChangeSet fitted(const Subject &subject, const Preview &) const override {
        const std::optional<Framing> framing = autoFramed(subject);
        if (!framing)
            return ChangeSet::refused(Text::tr("There is no model to frame."));
        return {Text::tr("Auto-frame"), settingList(subject.creature, "translation", framing->translation)
                                            << settingScale(subject.creature, framing->scale)};
    }
};

} // namespace

const MenuFrame &journalFrame() {
    static const JournalFrame frame;
    return frame;
}

QList<Change> firstFraming(const Subject &subject, const QString &settingsFile) {
    const std::optional<Framing> framing = autoFramed(subject);
    if (!framing)
        return {};
    const json::Style *style = &clientSettingsSchema().root();
    return {Change{settingsFile, json::Set{{"gui", "scale"}, spelt(framing->scale)}, style},
            Change{settingsFile, json::Set{{"gui", "translation"}, spelt(framing->translation)}, style}};
}

} // namespace bestiary::ancient_creature
