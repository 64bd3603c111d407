#pragma once

#include <QByteArray>

/// Each target gives any bytes to a parser and then uses what it read, as the editor would. libFuzzer calls
/// them, and so does the test that replays its findings.
namespace bestiary::fuzz {

void json(const QByteArray &input);
void molang(const QByteArray &input);
void model(const QByteArray &input);
void animation(const QByteArray &input);

/// Throws std::logic_error with `promise` unless it is `kept`.
void require(bool kept, const char *promise);

} // namespace bestiary::fuzz
