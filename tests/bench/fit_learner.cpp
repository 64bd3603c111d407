// Learns the correction of the hitbox fit from authors' hitboxes, and judges it by cross-validation.
//   fit_learner HITBOXES.json PACK [OTHER_PACK...] > core/model/fitting/learned_correction.cpp
// The JSON lists models in PACK, a Cobblemon pack. The other packs are only judged, never learnt from.
// The figures go to the standard error. docs/fitting.md explains them.
#include "core/model/animation/idle.h"
#include "core/model/fitting/correction.h"
#include "core/operations/build_scene.h"
#include "core/operations/open.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <set>

using namespace bestiary;

namespace {

constexpr double usualPenalty = 60;
constexpr double usualError = 0.15; // A larger log error counts in proportion, not squared: Huber's loss.
constexpr size_t termCount = proportionNames.size() + 1;

struct Example {
    RoughFit rough;
    double width = 0; ///< The author's.
    double height = 0;
    QString family; ///< Those of one family look alike, so they are left out together.
};
using Examples = std::vector<Example>;

template <typename T>
T must(const Result<T> &result) {
    if (!result)
        qFatal("%s", qPrintable(result.failure().message.toString()));
    return *result;
}

/// The first stage of each species' line of evolution.
QHash<QString, QString> familiesIn(const QString &pack) {
    const Opened opened = must(openPaths({pack}));
    QHash<QString, QString> before;
    for (const Creature &species : opened.askedCreatures())
        before.insert(QFileInfo(species.file).baseName(),
                      opened.files.json(species.file)->root["preEvolution"].string.section(u' ', 0, 0));
    QHash<QString, QString> families;
    for (const QString &name : before.keys()) {
        QString first = name;
        for (qsizetype steps = 0; steps < before.size() && !before.value(first).isEmpty(); ++steps)
            first = before.value(first);
        families.insert(name, first);
    }
    return families;
}

Examples listedIn(const QString &list, const QString &pack) {
    const QHash<QString, QString> families = familiesIn(pack);
    const auto document = json::Document::parse(must(readFile(list)));
    Examples examples;
    for (const json::Node &entry : document.root["creatures"].children) {
        const QString model = pack + u'/' + entry["model"].string;
        const Figure figure =
            must(loadModelFile(model, {.animations = pack + u'/' + entry["animations"].string})).figure;
        const auto clip = std::ranges::find(figure.clips, entry["animation"].string, &Clip::name);
        const Moment moment = clip == figure.clips.end() ? Moment() : Moment{clip->animation, 0};
        const QString name = fileNameOf(folderOf(model)).section(u'_', 1); // Of a folder such as 0063_abra.
        examples.push_back({roughFit(figure, moment).value(), entry["width"].number, entry["height"].number,
                            families.value(name, name)});
    }
    return examples;
}

Examples creaturesIn(const QString &path) {
    const Opened opened = must(openPaths({path}));
    Examples examples;
    for (const Creature &creature : opened.askedCreatures()) {
        const Actor actor =
            buildScene({opened.files, creature}, standingOnly, Textures::Skip).scene.mainActor();
        const QVector3D size = actor.hitbox ? actor.hitbox->box.size() : QVector3D();
        const auto rough = roughFit(actor.figure, idleMoment(actor.figure.clips));
        if (rough && size.x() * size.y() * size.z() > 0)
            examples.push_back({*rough, std::sqrt(size.x() * size.z()), size.y()});
    }
    return examples;
}

/// Each row of `system` is an equation, with its right side last. The matrix is positive definite, so
/// elimination needs no pivoting.
Correction::Line solved(std::vector<std::vector<double>> system) {
    for (size_t pivot = 0; pivot < termCount; ++pivot) {
        for (size_t row = 0; row < termCount; ++row) {
            const double factor = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
            for (size_t column = pivot; column <= termCount; ++column)
                system[row][column] -= factor * system[pivot][column];
        }
    }
    Correction::Line line{system[0][termCount] / system[0][0]};
    for (size_t term = 1; term < termCount; ++term)
        line.slopes[term - 1] = system[term][termCount] / system[term][term];
    return line;
}

/// Ridge regression, repeated with less weight on the examples that it misses by far.
Correction::Line regression(const std::vector<Proportions> &scores, const std::vector<double> &targets,
                            double penalty) {
    constexpr int rounds = 8;
    Correction::Line line;
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::vector<double>> system(termCount, std::vector<double>(termCount + 1));
        for (size_t term = 1; term < termCount; ++term)
            system[term][term] = penalty;
        for (size_t example = 0; example < scores.size(); ++example) {
            const double error = std::abs(targets[example] - line.at(scores[example]));
            const double weight = round == 0 || error <= usualError ? 1 : usualError / error;
            std::vector<double> terms{1};
            terms.insert(terms.end(), scores[example].begin(), scores[example].end());
            terms.push_back(targets[example]);
            for (size_t row = 0; row < termCount; ++row) {
                for (size_t column = 0; column <= termCount; ++column)
                    system[row][column] += weight * terms[row] * terms[column];
            }
        }
        line = solved(system);
    }
    return line;
}

Correction learntFrom(const Examples &examples, double penalty) {
    Correction correction;
    const auto count = double(examples.size());
    for (size_t index = 0; index < proportionNames.size(); ++index) {
        double mean = 0;
        double square = 0;
        for (const Example &example : examples) {
            mean += example.rough.proportions[index] / count;
            square += std::pow(example.rough.proportions[index], 2) / count;
        }
        correction.means[index] = mean;
        correction.deviations[index] = std::sqrt(square - mean * mean);
    }
    std::vector<Proportions> scores;
    std::vector<double> widths;
    std::vector<double> heights;
    for (const Example &example : examples) {
        scores.push_back(correction.scores(example.rough.proportions));
        widths.push_back(std::log(example.width / example.rough.fit.width));
        heights.push_back(std::log(example.height / example.rough.fit.height));
    }
    correction.width = regression(scores, widths, penalty);
    correction.height = regression(scores, heights, penalty);
    return correction;
}

/// Shared volume over joint volume, for each example. Without a correction, of the rough fit.
std::vector<double> overlaps(const Examples &examples, const Correction *correction) {
    const auto volume = [](double width, double height) { return width * width * height; };
    std::vector<double> all;
    for (const Example &example : examples) {
        const Fit fit = correction ? correction->applied(example.rough) : example.rough.fit;
        const double shared =
            volume(std::min<double>(example.width, fit.width), std::min<double>(example.height, fit.height));
        all.push_back(shared /
                      (volume(example.width, example.height) + volume(fit.width, fit.height) - shared));
    }
    return all;
}

/// Each family is judged by a correction that was learnt from all the others.
std::vector<double> crossValidated(const Examples &examples, const std::set<QString> &families,
                                   double penalty) {
    std::vector<double> all;
    for (const QString &family : families) {
        Examples unseen;
        Examples seen;
        for (const Example &example : examples)
            (example.family == family ? unseen : seen).push_back(example);
        const Correction correction = learntFrom(seen, penalty);
        for (const double overlap : overlaps(unseen, &correction))
            all.push_back(overlap);
    }
    return all;
}

void report(const QString &what, std::vector<double> values) {
    if (values.empty())
        return;
    std::ranges::sort(values);
    std::fprintf(stderr, "%s: median %.3f, mean %.3f, of %zu\n", qPrintable(what),
                 (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2,
                 std::accumulate(values.begin(), values.end(), 0.0) / double(values.size()), values.size());
}

void printSource(const Correction &correction) {
    const auto list = [](const Proportions &values) {
        std::printf("{\n");
        for (size_t index = 0; index < values.size(); ++index)
            std::printf("        %7.4f, // %s\n", values[index], proportionNames[index]);
        std::printf("    }");
    };
    std::printf("// Written by tests/bench/fit_learner.cpp.\n"
                "#include \"core/model/fitting/correction.h\"\n\nnamespace bestiary {\n\n"
                "// clang-format off\nconstexpr Correction learned{\n    .means = ");
    list(correction.means);
    std::printf(",\n    .deviations = ");
    list(correction.deviations);
    std::printf(",\n    .width = {%.4f, ", correction.width.offset);
    list(correction.width.slopes);
    std::printf("},\n    .height = {%.4f, ", correction.height.offset);
    list(correction.height.slopes);
    std::printf(
        "},\n};\n// clang-format on\n\n"
        "const Correction &learnedCorrection() {\n    return learned;\n}\n\n} // namespace bestiary\n");
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3) {
        std::fputs("Usage: fit_learner HITBOXES.json PACK [OTHER_PACK...]\n", stderr);
        return 2;
    }
    const Examples examples = listedIn(arguments[1], absolutePath(arguments[2]));
    std::set<QString> families;
    for (const Example &example : examples)
        families.insert(example.family);
    const Correction correction = learntFrom(examples, usualPenalty);
    report("Rough fit", overlaps(examples, nullptr));
    report("Corrected, on what it learnt from", overlaps(examples, &correction));
    for (const double penalty : {usualPenalty, usualPenalty / 3, usualPenalty * 3})
        report(QString("Each of %1 families left out, penalty %2").arg(families.size()).arg(penalty),
               crossValidated(examples, families, penalty));
    for (const QString &path : arguments.mid(3)) {
        const Examples others = creaturesIn(path);
        report(fileNameOf(path) + ", rough", overlaps(others, nullptr));
        report(fileNameOf(path) + ", corrected", overlaps(others, &correction));
    }
    printSource(correction);
}
