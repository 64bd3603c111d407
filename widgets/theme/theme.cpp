#include "widgets/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QStyleHints>
#include <QWidget>

#include <array>

namespace bestiary::theme {
namespace {

struct Swatch {
    const char *name;
    QRgb light;
    QRgb dark;
};

// In the order of Role.
constexpr std::array swatches{
    Swatch{"window", 0xf4f5f7, 0x23262b},    Swatch{"bar", 0xe6e8ec, 0x1b1d21},
    Swatch{"input", 0xffffff, 0x1b1d21},     Swatch{"canvas", 0xc5cdd8, 0x2c3038},
    Swatch{"button", 0xdfe2e8, 0x33373f},    Swatch{"hover", 0xd2d6de, 0x3e434d},
    Swatch{"selection", 0xc3d4f5, 0x44506c}, Swatch{"border", 0xc6cad2, 0x3b4048},
    Swatch{"text", 0x1d2026, 0xe4e6ea},      Swatch{"dim", 0x5f6672, 0x9aa0aa},
    Swatch{"accent", 0x2f66d0, 0x3d74dd},    Swatch{"onaccent", 0xffffff, 0xffffff},
    Swatch{"link", 0x1f5bc4, 0x7eaaff},      Swatch{"error", 0xc22f2a, 0xf2726a},
    Swatch{"warning", 0x946200, 0xf0b84c},   Swatch{"hint", 0x1f5bc4, 0x7eaaff},
    Swatch{"string", 0x23742f, 0x9fd48b},    Swatch{"number", 0xa84c00, 0xf0ab72},
    Swatch{"keyword", 0x8637b3, 0xd0a0f0},
};
static_assert(swatches.size() == size_t(Role::Keyword) + 1);

bool darkInForce = true;

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, Role role) : m_name(std::move(name)), m_role(role) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_role); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override {
        QColor tint = color(m_role);
        tint.setAlphaF(mode == QIcon::Disabled ? 0.3F : 1.0F);
        const QString key = QString("%1/%2/%3").arg(m_name).arg(size.width()).arg(tint.rgba());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        const QImage large(":/icons/" + m_name + ".png", "PNG");
        if (large.isNull())
            return result;
        result = QPixmap::fromImage(large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                                    Qt::NoOpaqueDetection);
        QPainter painter(&result);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    Role m_role;
};

QPalette palette() {
    QPalette result(color(Role::Button), color(Role::Window));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        result.setColor(role, color(Role::Text));
        result.setColor(QPalette::Disabled, role, color(Role::Dim));
    }
    result.setColor(QPalette::Base, color(Role::Input));
    result.setColor(QPalette::AlternateBase, color(Role::Window));
    result.setColor(QPalette::ToolTipBase, color(Role::Input));
    result.setColor(QPalette::PlaceholderText, color(Role::Dim));
    result.setColor(QPalette::Highlight, color(Role::Accent));
    result.setColor(QPalette::HighlightedText, color(Role::OnAccent));
    result.setColor(QPalette::Link, color(Role::Link));
    return result;
}

bool systemIsDark() {
    // Read before the first setPalette() hides what the desktop chose.
    static const bool startedDark = QApplication::palette().window().color().lightness() < 128;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return startedDark;
}

QString styleSheet() {
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (size_t role = 0; role < swatches.size(); ++role)
        sheet.replace(QString("@%1@").arg(swatches[role].name), color(Role(role)).name());
    return sheet;
}

} // namespace

void apply(Mode mode) {
    const bool desktopIsDark = systemIsDark();
    [[maybe_unused]] static const QStyle *const style = QApplication::setStyle("Fusion");
    darkInForce = mode == Mode::System ? desktopIsDark : mode == Mode::Dark;
    QApplication::setPalette(palette());
    qApp->setStyleSheet(styleSheet());
}

QColor color(Role role) {
    const Swatch &swatch = swatches.at(size_t(role));
    return QColor::fromRgb(darkInForce ? swatch.dark : swatch.light);
}

QIcon icon(const QString &name, Role role) {
    return QIcon(new TintedIcon(name, role));
}

void setLook(QWidget *widget, const QString &look) {
    if (widget->property("look").toString() == look)
        return;
    widget->setProperty("look", look);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QString plainToolTip(const QString &text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QString plainCaption(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace bestiary::theme
