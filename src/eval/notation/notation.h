#pragma once

#include "notation/notation.h"
